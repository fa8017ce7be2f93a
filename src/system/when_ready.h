#pragma once

#include <QFutureWatcher>

namespace wordring {

/// Calls `then` from the event loop of `context`, unless the future is cancelled or `context` is destroyed first.
/// QFuture::then() can't be used for this before Qt 6.6, where a destroyed context is a crash.
template <typename Value, typename Callback>
void whenReady(const QFuture<Value>& future, QObject* context, Callback then)
{
    auto* watcher = new QFutureWatcher<Value>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, then = std::move(then)]() mutable {
        watcher->deleteLater();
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
