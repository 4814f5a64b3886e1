/// A fixed arrangement of slots, without behaviour of its own.
package enum Composite: String, Element {
    case labeledContent = "labeled"
    case groupBox = "group-box"
    case controlGroup = "control-group"
    case tableRow = "table-row"
    case calendar
    case calendarDays = "calendar-days"
}
