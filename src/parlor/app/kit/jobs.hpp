/// @file
/// Handing slow work to a front end, which chooses the thread.
#pragma once

#include <parlor/app/casino/odds_job.hpp>
#include <parlor/app/fermi/coach_jobs.hpp>
#include <parlor/app/fermi/review_job.hpp>

#include <utility>

namespace parlor::app {

/// Slow work as plain data, so that it can go to a thread that shares no memory with this one.
using Job = std::variant<HintJob, ReviewJob, OddsJob>;

/// What each kind of Job comes to.
using JobResult = std::variant<fermi::solver::Hint, Review, OddsResult>;

/// Does any job, or throws Cancelled once it is stopped.
inline JobResult run(const Job& job, const text::Language& tr, const std::stop_token& stop = {}) {
    return std::visit([&](const auto& each) { return JobResult(each.run(tr, stop)); }, job);
}

/// The one job that is wanted. Starting another stops it, and a stopped job's result is dropped.
class Jobs {
public:
    /// A job, and the way back to the presenter that wants it.
    struct Task {
        Job job;
        std::stop_token stop;
        /// Takes the result, unless the job has been stopped; call it on the presenter's thread.
        std::function<void(const JobResult&)> deliver;
    };

    /// Stops the job, since nobody is left to take its result.
    ~Jobs() { source_.request_stop(); }

    /// Asks for a job in place of the last; `done` takes its result.
    template <typename Kind, typename Done> void start(const Kind& job, const Done& done) {
        stop();
        waiting_ = Task{job, source_.get_token(),
                        [done, token = source_.get_token()](const JobResult& result) {
                            if (!token.stop_requested()) {
                                done(std::get<decltype(std::declval<Kind>().run({}))>(result));
                            }
                        }};
    }

    /// Calls off the job, whether it is waiting, running or about to be delivered.
    void stop() {
        std::exchange(source_, {}).request_stop();
        waiting_.reset();
    }

    /// Hands over the task that is waiting to be run, if there is one.
    std::optional<Task> take() { return std::exchange(waiting_, {}); }

private:
    std::stop_source source_;
    std::optional<Task> waiting_;
};

} // namespace parlor::app
