// The system's Qt is not built for ThreadSanitizer, which therefore can't see Qt hand work from one thread to another
// and takes every such hand-over for a race. These stand in front of Qt's own functions and tell it.
#include <QtGlobal>

#if __has_feature(thread_sanitizer)

#include <QFutureInterface>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

char toWorker;
char fromWorker;

template <typename Return = void, typename... Arguments>
Return callQt(const char* symbol, Arguments... arguments)
{
    return reinterpret_cast<Return (*)(Arguments...)>(dlsym(RTLD_NEXT, symbol))(arguments...);
}

/// Every event on the main thread may be a worker's signal.
const bool watchesEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void**) {
    __tsan_acquire(&fromWorker);
    return false;
});

} // namespace

void QThreadPool::start(QRunnable* runnable, int priority)
{
    QRunnable* const told = QRunnable::create([runnable] {
        __tsan_acquire(&toWorker);
        const bool owned = runnable->autoDelete();
        runnable->run();
        if (owned)
            delete runnable;
        __tsan_release(&fromWorker);
    });
    __tsan_release(&toWorker);
    callQt("_ZN11QThreadPool5startEP9QRunnablei", this, told, priority);
}

bool QThreadPool::waitForDone(int milliseconds)
{
    const bool done = callQt<bool>("_ZN11QThreadPool11waitForDoneEi", this, milliseconds);
    __tsan_acquire(&fromWorker);
    return done;
}

void QFutureInterfaceBase::reportFinished()
{
    __tsan_release(&fromWorker);
    callQt("_ZN20QFutureInterfaceBase14reportFinishedEv", this);
}

void QFutureInterfaceBase::waitForFinished()
{
    callQt("_ZN20QFutureInterfaceBase15waitForFinishedEv", this);
    __tsan_acquire(&fromWorker);
}

/// Whichever thread lets go last destroys the result.
bool QFutureInterfaceBase::derefT() const noexcept
{
    __tsan_release(d);
    const bool shared = callQt<bool>("_ZNK20QFutureInterfaceBase6derefTEv", this);
    if (!shared)
        __tsan_acquire(d);
    return shared;
}

#endif
