#pragma once

#include "system/when_ready.h"

#include <QtConcurrentRun>

#include <stop_token>

namespace wordring {

/// Runs one piece of work at a time off the GUI thread. Starting another, cancelling or destroying the job stops the
/// work through its token and drops its answer, without waiting: the work must own copies of what it reads.
class BackgroundJob : public QObject {
public:
    ~BackgroundJob() override { cancel(); }

    /// `then` gets an Outcome, which is a problem only if the work threw.
    template <typename Work, typename Callback>
    void start(Work work, Callback then)
    {
        using JobResult = Outcome<std::invoke_result_t<Work, std::stop_token>>;
        cancel();
        m_stop = std::stop_source();
        const std::stop_token stop = m_stop.get_token();
        const auto deliver = [stop, then = std::move(then)](const JobResult& answer) {
            if (!stop.stop_requested())
                then(answer);
        };
        whenReady(QtConcurrent::run(std::move(work), stop), this, deliver, deliver);
    }

    void cancel() { m_stop.request_stop(); }

private:
    std::stop_source m_stop;
};

} // namespace wordring
