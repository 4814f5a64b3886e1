// The views themselves are in Sources/Screens/RootstockUI.
//
// UIKit's names come with RootstockUI. Beside the module itself, `import Testing` would demand an overlay
// that Linux lacks.
@_exported import RootstockDataUI
@_exported import RootstockUI
@_exported import RootstockWeb
