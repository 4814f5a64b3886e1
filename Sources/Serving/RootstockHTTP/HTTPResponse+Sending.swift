import CMicroHTTPD
import Foundation

extension HTTPResponse {
    /// - Parameter offload: Runs the fetching of a body's parts, if the connection's thread must not wait for them.
    func send(for incoming: IncomingRequest, on connection: OpaquePointer, offload: PartReader.Offload? = nil)
        -> MHD_Result
    {
        // The incoming request owns it, because the connection may break before libmicrohttpd hands it over.
        if case .webSocket(let run) = body { incoming.upgrade = run }
        guard let response = makeResponse(on: connection, offload: offload) else { return .NO }
        defer { MHD_destroy_response(response) }
        for (name, value) in headers { MHD_add_response_header(response, name, value) }
        return MHD_queue_response(connection, UInt32(status), response)
    }

    private func makeResponse(on connection: OpaquePointer, offload: PartReader.Offload?) -> OpaquePointer? {
        switch body {
        case .data(let data):
            return data.withUnsafeBytes {
                MHD_create_response_from_buffer($0.count, .init(mutating: $0.baseAddress), .RESPMEM_MUST_COPY)
            }
        case .parts(let size, let part):
            let read: MHD_ContentReaderCallback = { context, _, buffer, capacity in
                let reader = context.map { Unmanaged<PartReader>.fromOpaque($0).takeUnretainedValue() }
                // -2 is MHD_CONTENT_READER_END_WITH_ERROR.
                return reader?.read(into: UnsafeMutableRawBufferPointer(start: buffer, count: capacity)) ?? -2
            }
            let reader = Unmanaged.passRetained(PartReader(for: connection, offload: offload, part: part)).toOpaque()
            return MHD_create_response_from_callback(UInt64(size), 64 << 10, read, reader) {
                $0.map { Unmanaged<PartReader>.fromOpaque($0).release() }
            }
        case .webSocket:
            let start: MHD_UpgradeHandler = { _, _, state, early, earlyCount, descriptor, handle in
                guard let handle else { return }
                guard let state,
                    let run = Unmanaged<IncomingRequest>.fromOpaque(state).takeUnretainedValue().upgrade.take()
                else { return rootstock_http_close_upgraded(handle) }
                let socket = WebSocket(descriptor, received: early.map { Data(bytes: $0, count: earlyCount) } ?? Data())
                // Only the new thread uses the handle.
                nonisolated(unsafe) let connection = handle
                Thread.detachNewThread {
                    run(socket)
                    socket.finish()
                    rootstock_http_close_upgraded(connection)
                }
            }
            return MHD_create_response_for_upgrade(start, nil)
        }
    }
}
