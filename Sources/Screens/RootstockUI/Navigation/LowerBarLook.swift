/// What an app asks of the tab bar or the bottom bar.
package enum LowerBarLook: Element, Equatable, ReadByContainer {
    case background(_Paint)
    case scheme(ColorScheme)
}

extension View {
    /// Gives a look to those of the bars that lie under the content.
    func lowerBarLook(_ look: LowerBarLook?, for bars: [ToolbarPlacement]) -> some View {
        let names = bars.map(\.name)
        return barOption(names.contains("bottomBar") ? look.map(BarOption.bottomBar) : nil)
            .attaching { if let look, names.contains("tabBar") { TabBarRequest(element: look) } }
    }
}
