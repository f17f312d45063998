// Tells ThreadSanitizer of the order that Qt's two queues give: what a thread did before it queued
// a function comes before that function. The linker sends our calls here, by Qt 6.4's symbols.

#include <QEvent>
#include <QThreadPool>

#define POOL_START_SYMBOL "_ZN11QThreadPool5startESt8functionIFvvEEi"
#define INVOKE_SYMBOL                                                                              \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTy" \
    "peEPv"

void noteSent(void *channel) asm("__tsan_release");
void noteReceived(void *channel) asm("__tsan_acquire");
bool realInvoke(QObject *receiver, void *function, Qt::ConnectionType type,
                void *result) asm("__real_" INVOKE_SYMBOL);

void orderedStart(QThreadPool *pool, std::function<void()> function,
                  int priority) asm("__wrap_" POOL_START_SYMBOL);
bool orderedInvoke(QObject *receiver, void *function, Qt::ConnectionType type,
                   void *result) asm("__wrap_" INVOKE_SYMBOL);

namespace {

struct OrderedTask : QRunnable {
    void run() override {
        noteReceived(this);
        function();
    }
    std::function<void()> function;
};

bool beforeEvent(void **receiverAndEvent) {
    if (static_cast<QEvent *>(receiverAndEvent[1])->type() == QEvent::MetaCall)
        noteReceived(receiverAndEvent[0]);
    return false;
}

[[maybe_unused]] const bool hearsEvents =
    QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

} // namespace

void orderedStart(QThreadPool *pool, std::function<void()> function, int priority) {
    auto *task = new OrderedTask;
    task->function = std::move(function);
    noteSent(task);
    pool->start(task, priority);
}

bool orderedInvoke(QObject *receiver, void *function, Qt::ConnectionType type, void *result) {
    noteSent(receiver);
    return realInvoke(receiver, function, type, result);
}
