/// @file
/// Slow work, kept off the thread that draws.
#pragma once

#include <QObject>
#include <QThreadPool>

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
        pool_.start([this, work, done, job = latest_] {
            QMetaObject::invokeMethod(
                this,
                [this, done, job, result = work()] {
                    if (job == latest_) {
                        done(result);
                    }
                },
                Qt::QueuedConnection);
        });
    }

    /// Drops the result of any job started so far.
    void cancel() {
        ++latest_;
        pool_.clear();
    }

private:
    unsigned latest_ = 0;
    QThreadPool pool_;
};

} // namespace parlor::desktop
