extension Unit {
    /// What ICU calls this unit. Nil for a rare one, and for one that an app has made.
    var icuName: String? {
        switch self {
        case let unit as UnitLength:
            unit.name(among: [
                (.kilometers, "kilometer"), (.meters, "meter"), (.decimeters, "decimeter"),
                (.centimeters, "centimeter"), (.millimeters, "millimeter"), (.micrometers, "micrometer"),
                (.nanometers, "nanometer"), (.picometers, "picometer"), (.inches, "inch"), (.feet, "foot"),
                (.yards, "yard"), (.miles, "mile"), (.scandinavianMiles, "mile-scandinavian"),
                (.lightyears, "light-year"), (.nauticalMiles, "nautical-mile"), (.fathoms, "fathom"),
                (.furlongs, "furlong"), (.astronomicalUnits, "astronomical-unit"), (.parsecs, "parsec"),
            ])
        case let unit as UnitMass:
            unit.name(among: [
                (.kilograms, "kilogram"), (.grams, "gram"), (.milligrams, "milligram"), (.micrograms, "microgram"),
                (.ounces, "ounce"), (.pounds, "pound"), (.stones, "stone"), (.metricTons, "tonne"), (.shortTons, "ton"),
                (.carats, "carat"), (.ouncesTroy, "ounce-troy"),
            ])
        case let unit as UnitDuration:
            unit.name(among: [
                (.hours, "hour"), (.minutes, "minute"), (.seconds, "second"), (.milliseconds, "millisecond"),
                (.microseconds, "microsecond"), (.nanoseconds, "nanosecond"),
            ])
        case let unit as UnitTemperature:
            unit.name(among: [(.kelvin, "kelvin"), (.celsius, "celsius"), (.fahrenheit, "fahrenheit")])
        case let unit as UnitSpeed:
            unit.name(among: [
                (.metersPerSecond, "meter-per-second"), (.kilometersPerHour, "kilometer-per-hour"),
                (.milesPerHour, "mile-per-hour"), (.knots, "knot"),
            ])
        case let unit as UnitArea:
            unit.name(among: [
                (.squareKilometers, "square-kilometer"), (.squareMeters, "square-meter"),
                (.squareCentimeters, "square-centimeter"), (.squareInches, "square-inch"), (.squareFeet, "square-foot"),
                (.squareYards, "square-yard"), (.squareMiles, "square-mile"), (.acres, "acre"), (.hectares, "hectare"),
            ])
        case let unit as UnitVolume:
            unit.name(among: [
                (.megaliters, "megaliter"), (.liters, "liter"), (.deciliters, "deciliter"),
                (.centiliters, "centiliter"), (.milliliters, "milliliter"), (.cubicKilometers, "cubic-kilometer"),
                (.cubicMeters, "cubic-meter"), (.cubicCentimeters, "cubic-centimeter"), (.cubicInches, "cubic-inch"),
                (.cubicFeet, "cubic-foot"), (.cubicYards, "cubic-yard"), (.acreFeet, "acre-foot"), (.bushels, "bushel"),
                (.teaspoons, "teaspoon"), (.tablespoons, "tablespoon"), (.fluidOunces, "fluid-ounce"), (.cups, "cup"),
                (.pints, "pint"), (.quarts, "quart"), (.gallons, "gallon"),
                (.imperialFluidOunces, "fluid-ounce-imperial"), (.imperialGallons, "gallon-imperial"),
                (.metricCups, "cup-metric"),
            ])
        case let unit as UnitEnergy:
            unit.name(among: [
                (.kilojoules, "kilojoule"), (.joules, "joule"), (.kilocalories, "kilocalorie"), (.calories, "calorie"),
                (.kilowattHours, "kilowatt-hour"),
            ])
        case let unit as UnitPower:
            unit.name(among: [
                (.gigawatts, "gigawatt"), (.megawatts, "megawatt"), (.kilowatts, "kilowatt"), (.watts, "watt"),
                (.milliwatts, "milliwatt"), (.horsepower, "horsepower"),
            ])
        case let unit as UnitPressure:
            unit.name(among: [
                (.newtonsPerMetersSquared, "pascal"), (.megapascals, "megapascal"), (.kilopascals, "kilopascal"),
                (.hectopascals, "hectopascal"), (.inchesOfMercury, "inch-ofhg"), (.bars, "bar"),
                (.millibars, "millibar"), (.millimetersOfMercury, "millimeter-ofhg"),
                (.poundsForcePerSquareInch, "pound-force-per-square-inch"),
            ])
        case let unit as UnitAngle:
            unit.name(among: [
                (.degrees, "degree"), (.arcMinutes, "arc-minute"), (.arcSeconds, "arc-second"), (.radians, "radian"),
                (.revolutions, "revolution"),
            ])
        case let unit as UnitAcceleration:
            unit.name(among: [(.metersPerSecondSquared, "meter-per-square-second"), (.gravity, "g-force")])
        case let unit as UnitFrequency:
            unit.name(among: [
                (.gigahertz, "gigahertz"), (.megahertz, "megahertz"), (.kilohertz, "kilohertz"), (.hertz, "hertz"),
            ])
        case let unit as UnitFuelEfficiency:
            unit.name(among: [
                (.litersPer100Kilometers, "liter-per-100-kilometer"), (.milesPerGallon, "mile-per-gallon"),
                (.milesPerImperialGallon, "mile-per-gallon-imperial"),
            ])
        case let unit as UnitElectricCurrent:
            unit.name(among: [(.amperes, "ampere"), (.milliamperes, "milliampere")])
        case let unit as UnitElectricPotentialDifference:
            unit.name(among: [(.volts, "volt")])
        case let unit as UnitElectricResistance:
            unit.name(among: [(.ohms, "ohm")])
        case let unit as UnitIlluminance:
            unit.name(among: [(.lux, "lux")])
        case let unit as UnitInformationStorage:
            unit.name(among: [
                (.bits, "bit"), (.kilobits, "kilobit"), (.megabits, "megabit"), (.gigabits, "gigabit"),
                (.terabits, "terabit"), (.bytes, "byte"), (.kilobytes, "kilobyte"), (.megabytes, "megabyte"),
                (.gigabytes, "gigabyte"), (.terabytes, "terabyte"), (.petabytes, "petabyte"),
            ])
        default: nil
        }
    }
}

extension NSObjectProtocol where Self: Unit {
    /// Units are equal by their symbols and their factors, so a US gallon is no imperial one.
    fileprivate func name(among names: [(unit: Self, name: String)]) -> String? {
        names.first { $0.unit.isEqual(self) }?.name
    }
}
