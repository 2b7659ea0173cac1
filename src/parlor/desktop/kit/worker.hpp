/// @file
/// Slow work, kept off the thread that draws.
#pragma once

#include <parlor/core/job.hpp>

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace parlor::desktop {

/// Runs one job at a time in the background. Only the latest job's result is delivered.
class Worker : public QObject {
public:
    /// Makes a worker, which has no thread until it has a job.
    Worker() { pool_.setMaxThreadCount(1); }

    /// Waits for the job that is running.
    ~Worker() override { cancel(); }

    /// @param work Gives a result. It runs on another thread, so it must own all that it uses.
    /// @param done Takes the result, on this thread.
    template <typename Work, typename Done> void start(const Work& work, const Done& done) {
        cancel();
        pool_.start([this, work, done, job = latest_.get_token()] {
            try {
                QMetaObject::invokeMethod(
                    this,
                    [done, job, result = work(job)] {
                        if (!job.stop_requested()) {
                            done(result);
                        }
                    },
                    Qt::QueuedConnection);
            } catch (const Cancelled&) {
                return;
            }
        });
    }

    /// Drops the result of any job started so far.
    void cancel() {
        latest_.request_stop();
        latest_ = {};
        pool_.clear();
    }

private:
    std::stop_source latest_;
    QThreadPool pool_;
};

} // namespace parlor::desktop
