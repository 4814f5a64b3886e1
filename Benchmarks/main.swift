import Foundation

// Usage: Benchmarks [part of a comparison's name]
let (count, rounds) = (100_000, 9)
let filter = CommandLine.arguments.dropFirst().first

print("\(count) models, medians of \(rounds) interleaved rounds\n")
print("| work | Rootstock | against | ratio | target |\n|---|---|---|---|---|")
for comparison in dataComparisons(count: count) + screenComparisons(count: count) + cloudComparisons(count: count)
where filter.map(comparison.name.contains) ?? true {
    let (subject, baseline) = try comparison.measure(rounds: rounds)
    let ratio = subject / baseline
    let cells = [
        comparison.name, String(format: "%.0f ms", subject * 1000),
        comparison.against + String(format: ", %.0f ms", baseline * 1000), String(format: "%.2f×", ratio),
        "≤ \(comparison.target.formatted())×" + (ratio <= comparison.target ? "" : ", missed"),
    ]
    print("| \(cells.joined(separator: " | ")) |")
}
if filter.map({ $0.hasPrefix("cloud") }) ?? true { try reportCloudCosts() }
