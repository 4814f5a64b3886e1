import RootstockData

extension StoreTools: OpeningTools {
    package static func redirect(
        _ assignments: [StoreAssignment], of schema: Schema, plan: (any SchemaMigrationPlan.Type)?
    ) -> [StoreAssignment] {
        StoreTask.requested?.run(on: assignments, of: schema, plan: plan) ?? assignments
    }

    package static func importedCopy(for configuration: ModelConfiguration) throws -> URL? {
        try ImportedCopy.upToDate(for: configuration)
    }
}
