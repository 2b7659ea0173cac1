/// @file
/// Handing slow work to a front end, which chooses the thread.
#pragma once

#include <parlor/core/job.hpp>

#include <utility>

namespace parlor::app {

/// The one job that is wanted. Starting another stops it, and a stopped job's result is dropped.
class Jobs {
public:
    /// Gives a job's result to its presenter, and so must run on the presenter's thread.
    using Delivery = std::function<void()>;
    /// Does the work, on any thread.
    using Task = std::function<Delivery()>;

    /// Stops the job, since nobody is left to take its result.
    ~Jobs() { stop(); }

    /// Asks for a job in place of the last; `done` takes its result.
    template <typename Result, typename Done> void start(const Job<Result>& job, const Done& done) {
        stop();
        waiting_ = [job, done, token = source_.get_token()]() -> Delivery {
            try {
                return [done, token, result = job(token)] {
                    if (!token.stop_requested()) {
                        done(result);
                    }
                };
            } catch (const Cancelled&) {
                return [] {};
            }
        };
    }

    /// Calls off the job, whether it is waiting, running or about to be delivered.
    void stop() {
        std::exchange(source_, {}).request_stop();
        waiting_ = {};
    }

    /// Hands over the task that is waiting to be run; empty if there is none.
    Task take() { return std::exchange(waiting_, {}); }

private:
    std::stop_source source_;
    Task waiting_;
};

} // namespace parlor::app
