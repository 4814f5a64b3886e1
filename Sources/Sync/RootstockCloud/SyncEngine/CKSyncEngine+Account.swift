extension CKSyncEngine {
    /// A user token that is known to be of the state's user.
    struct Session {
        let token: String
        var isSubscribed = false
    }

    /// Whose a token is, as the server has just said.
    struct Identification {
        let token: String?
        let user: CKRecord.ID?

        init(by connection: Connection) async throws {
            let fixed = connection.withFixedUser()
            token = fixed.settings.userToken
            user = token == nil ? nil : try await CKDatabase(.public, fixed).currentUser()
        }
    }

    /// Whether the state is known to be of the connection's user.
    var knowsUser: Bool {
        database.connection.settings.userToken.map { $0 == session.withValue { $0?.token } } ?? false
    }

    /// Finds out who the user is, and tells the delegate of a change. Returns whether there is one.
    ///
    /// A token that the server refuses is an error and no sign-out, since apps delete their data on a sign-out.
    @discardableResult
    func checkAccount(given earlier: Identification? = nil) async throws -> Bool {
        if knowsUser { return true }
        let found =
            if let earlier, earlier.token == database.connection.settings.userToken {
                earlier
            } else {
                try await Identification(by: database.connection)
            }
        let user = found.user

        let known = state.read { $0.account }
        let account = user.map { State.Account.user($0.recordName) } ?? .signedOut
        if let change = Event.AccountChange.ChangeType(from: known.user, to: user) {
            try await post(.accountChange(.init(changeType: change))) { contents in
                // What a new engine was given before it could ask the server is meant for this user.
                if known != .unknown { contents = State.Contents() }
                contents.account = account
            }
        } else {
            state.update { $0.account = account }
        }
        session.withValue { $0 = found.token.map { Session(token: $0) } }
        return user != nil
    }

    func requireAccount() async throws {
        guard try await checkAccount() else { throw CKError(.notAuthenticated, "No user is signed in.") }
    }

    /// The database for the next request. It keeps the state's user, so that nothing passes between two accounts.
    func userDatabase() throws -> CKDatabase {
        let fixed = database.connection.withFixedUser()
        guard fixed.settings.userToken == session.withValue({ $0?.token }) else {
            throw CKError(.accountTemporarilyUnavailable, "The account changed during the sync.")
        }
        fixed.pushToken.withValue { $0 = database.connection.pushToken.current }
        return CKDatabase(database.databaseScope, fixed)
    }
}

extension CKSyncEngine.Event.AccountChange.ChangeType {
    fileprivate init?(from previous: CKRecord.ID?, to current: CKRecord.ID?) {
        switch (previous, current) {
        case (nil, let current?): self = .signIn(currentUser: current)
        case (let previous?, nil): self = .signOut(previousUser: previous)
        case (let previous?, let current?) where previous != current:
            self = .switchAccounts(previousUser: previous, currentUser: current)
        default: return nil
        }
    }
}
