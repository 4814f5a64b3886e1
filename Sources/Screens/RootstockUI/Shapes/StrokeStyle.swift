/// The ends of an open line.
public enum CGLineCap: Int32, Sendable { case butt, round, square }

/// The corners of a line.
public enum CGLineJoin: Int32, Sendable { case miter, round, bevel }

/// How the line along an outline is drawn.
public struct StrokeStyle: Equatable, Sendable {
    /// The width, the longest mitre in widths, and how far into the dashes the line starts.
    public var lineWidth, miterLimit, dashPhase: CGFloat
    /// The ends.
    public var lineCap: CGLineCap
    /// The corners.
    public var lineJoin: CGLineJoin
    /// The lengths of dashes and gaps, in turn.
    public var dash: [CGFloat]

    /// Creates a style.
    public init(
        lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
        dash: [CGFloat] = [], dashPhase: CGFloat = 0
    ) {
        (self.lineWidth, self.lineCap, self.lineJoin) = (lineWidth, lineCap, lineJoin)
        (self.miterLimit, self.dash, self.dashPhase) = (miterLimit, dash, dashPhase)
    }
}

/// How the inside of an outline is found.
public struct FillStyle: Equatable, Sendable {
    /// Whether parts that overlap an even number of times are outside, and whether edges are smooth.
    public var isEOFilled, isAntialiased: Bool

    /// Creates a style.
    public init(eoFill: Bool = false, antialiased: Bool = true) { (isEOFilled, isAntialiased) = (eoFill, antialiased) }
}
