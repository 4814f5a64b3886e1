@_exported import RootstockCloud
@_exported import UserNotifications

// A name that is imported by itself wins over Foundation's.
@_exported import class RootstockCloud.NSCompoundPredicate
@_exported import class RootstockCloud.NSPredicate
@_exported import class RootstockCloud.NSSortDescriptor
