#pragma once

#include "system/log.h"
#include "system/problem.h"

#include <QCoreApplication>
#include <QFutureWatcher>

namespace wordring {

/// What an exception means for the player. Our own code throws none, so it is a bug or a lack of memory.
inline Problem unexpectedProblem(const std::exception& exception)
{
    if (const auto* wrapped = dynamic_cast<const QUnhandledException*>(&exception); wrapped && wrapped->exception()) {
        try {
            std::rethrow_exception(wrapped->exception());
        } catch (const std::exception& original) {
            return unexpectedProblem(original);
        }
    }
    qCCritical(logGame) << "Unexpected exception:" << exception.what();
    return {QCoreApplication::translate("Problem", "Something unexpected went wrong (%1).").arg(exception.what())};
}

/// Calls `then` from the event loop of `context`, unless the future is cancelled or `context` is destroyed first.
/// If the work throws, that is logged and `failed` is called instead.
/// QFuture::then() can't be used for this before Qt 6.6, where a destroyed context is a crash.
template <typename Value, typename Callback>
void whenReady(const QFuture<Value>& future, QObject* context, Callback then,
               std::function<void(const Problem&)> failed = {})
{
    if constexpr (std::is_constructible_v<Value, Problem>) {
        if (!failed)
            failed = then;
    }
    auto* watcher = new QFutureWatcher<Value>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context,
                     [watcher, then = std::move(then), failed = std::move(failed)]() mutable {
                         watcher->deleteLater();
                         std::optional<Problem> problem;
                         try {
                             watcher->waitForFinished();
                         } catch (const std::exception& exception) {
                             problem = unexpectedProblem(exception);
                         }
                         if (problem && failed)
                             failed(*problem);
                         if (watcher->isCanceled())
                             return;
                         if constexpr (std::is_void_v<Value>)
                             then();
                         else
                             then(watcher->result());
                     });
    watcher->setFuture(future);
}

} // namespace wordring
