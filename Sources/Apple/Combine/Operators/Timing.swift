import RootstockSupport

extension Publisher {
    /// Delivers on a scheduler.
    public func receive<S: Scheduler>(
        on scheduler: S, options: S.SchedulerOptions? = nil
    ) -> AnyPublisher<Output, Failure> {
        rescheduled { scheduler.schedule(options: options, $0) }
    }

    /// Subscribes on a scheduler.
    public func subscribe<S: Scheduler>(
        on scheduler: S, options: S.SchedulerOptions? = nil
    ) -> AnyPublisher<Output, Failure> {
        AnyPublisher { emitter in scheduler.schedule(options: options) { emitter.forward(self) } }
    }

    /// Delivers everything later.
    public func delay<S: Scheduler>(
        for interval: S.SchedulerTimeType.Stride, tolerance: S.SchedulerTimeType.Stride? = nil, scheduler: S,
        options: S.SchedulerOptions? = nil
    ) -> AnyPublisher<Output, Failure> {
        rescheduled {
            scheduler.schedule(
                after: scheduler.now.advanced(by: interval), tolerance: tolerance ?? 0, options: options, $0)
        }
    }

    /// Delivers a value once no other has followed it for a while.
    public func debounce<S: Scheduler>(
        for dueTime: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil
    ) -> AnyPublisher<Output, Failure> {
        AnyPublisher { emitter in
            var latest = 0
            emitter.observe(self) { value in
                latest += 1
                let due = scheduler.now.advanced(by: dueTime)
                scheduler.schedule(after: due, tolerance: 0, options: options) { [number = latest] in
                    emitter.serialized { if number == latest { emitter.send(value) } }
                }
            } end: { completion in
                scheduler.schedule(options: options) { emitter.finish(completion) }
            }
        }
    }

    /// Delivers at most one value in each interval: the first or the latest.
    public func throttle<S: Scheduler>(
        for interval: S.SchedulerTimeType.Stride, scheduler: S, latest: Bool
    ) -> AnyPublisher<Output, Failure> {
        AnyPublisher { emitter in
            var (pending, nextTime) = (Output?.none, scheduler.now)
            func deliver() { emitter.serialized { pending.take().map(emitter.send) } }
            emitter.observe(self) { value in
                let now = scheduler.now
                if pending != nil {
                    if latest { pending = .some(value) }
                } else if now < nextTime {
                    pending = .some(value)
                    let due = nextTime
                    nextTime = due.advanced(by: interval)
                    scheduler.schedule(after: due, deliver)
                } else {
                    nextTime = now.advanced(by: interval)
                    scheduler.schedule { emitter.send(value) }
                }
            } end: { completion in
                scheduler.schedule {
                    deliver()
                    emitter.finish(completion)
                }
            }
        }
    }

    /// Finishes, or fails, if no value comes for a while.
    public func timeout<S: Scheduler>(
        _ interval: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil,
        customError: (() -> Failure)? = nil
    ) -> AnyPublisher<Output, Failure> {
        receive(on: scheduler, options: options).stepping { emitter in
            var latest = 0
            func wait() {
                latest += 1
                let due = scheduler.now.advanced(by: interval)
                scheduler.schedule(after: due, tolerance: 0, options: options) { [number = latest] in
                    emitter.serialized {
                        if number == latest { emitter.finish(customError.map { .failure($0()) } ?? .finished) }
                    }
                }
            }
            wait()
            return {
                wait()
                emitter.send($0)
            }
        }
    }

    /// Each scheduled action delivers the oldest event, so order holds on a concurrent scheduler too.
    private func rescheduled(_ schedule: @escaping (@escaping () -> Void) -> Void) -> AnyPublisher<Output, Failure> {
        AnyPublisher { emitter in
            let events = Guarded<ArraySlice<() -> Void>>([])
            func post(_ event: @escaping () -> Void) {
                events.withValue { $0.append(event) }
                schedule { emitter.serialized { events.withValue { $0.popFirst() }?() } }
            }
            emitter.observe(self) { value in
                post { emitter.send(value) }
            } end: { completion in
                post { emitter.finish(completion) }
            }
        }
    }
}
