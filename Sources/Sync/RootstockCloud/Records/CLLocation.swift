import RootstockWire

/// Degrees of latitude or longitude.
public typealias CLLocationDegrees = Double
/// Metres.
public typealias CLLocationDistance = Double

/// A latitude and a longitude.
public struct CLLocationCoordinate2D: Sendable {
    /// In degrees.
    public var latitude, longitude: CLLocationDegrees

    /// Creates a coordinate.
    public init(latitude: CLLocationDegrees, longitude: CLLocationDegrees) {
        (self.latitude, self.longitude) = (latitude, longitude)
    }
}

/// A place. It is all that Rootstock has of Core Location.
public final class CLLocation: NSObject, CKRecordValueProtocol, @unchecked Sendable {
    let wire: Location

    init(_ wire: Location) { self.wire = wire }

    /// Creates a place.
    public convenience init(latitude: CLLocationDegrees, longitude: CLLocationDegrees) {
        self.init(Location(latitude: latitude, longitude: longitude))
    }

    /// Creates a measured place.
    public convenience init(
        coordinate: CLLocationCoordinate2D, altitude: CLLocationDistance, horizontalAccuracy: Double,
        verticalAccuracy: Double, timestamp: Date
    ) {
        var wire = Location(latitude: coordinate.latitude, longitude: coordinate.longitude)
        (wire.altitude, wire.horizontalAccuracy, wire.verticalAccuracy) = (
            altitude, horizontalAccuracy, verticalAccuracy
        )
        wire.timestamp = timestamp.wireTimestamp.map(Double.init)
        self.init(wire)
    }

    /// The latitude and the longitude.
    public var coordinate: CLLocationCoordinate2D {
        CLLocationCoordinate2D(latitude: wire.latitude, longitude: wire.longitude)
    }
    /// The height above the sea.
    public var altitude: CLLocationDistance { wire.altitude ?? 0 }
    /// The radius of doubt, in metres.
    public var horizontalAccuracy: Double { wire.horizontalAccuracy ?? 0 }
    /// The doubt about the altitude, or -1 without one.
    public var verticalAccuracy: Double { wire.verticalAccuracy ?? -1 }
    /// When it was measured.
    public var timestamp: Date { Date(timeIntervalSince1970: (wire.timestamp ?? 0) / 1000) }

    /// The distance to another place, along a sphere.
    public func distance(from location: CLLocation) -> CLLocationDistance { wire.distance(to: location.wire) }

    /// A location.
    public var _recordValue: _RecordValue { _RecordValue(.location(wire)) }
}
