// The compiler gives `#colorLiteral` and `#imageLiteral` the types that have these names.

/// The type of `#colorLiteral`.
public typealias _ColorLiteralType = UIColor
/// The type of `#imageLiteral`.
public typealias _ImageLiteralType = UIImage

extension UIColor: _ExpressibleByColorLiteral {
    /// Creates a colour from `#colorLiteral`.
    public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(Color(Color.Resolved(red: red, green: green, blue: blue, opacity: alpha)))
    }
}

extension UIImage: _ExpressibleByImageLiteral {
    /// Creates an image from `#imageLiteral`.
    public convenience init(imageLiteralResourceName name: String) {
        self.init(resource: ImageResource(name: name, bundle: .main))
    }
}
