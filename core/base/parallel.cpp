#include "core/base/parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <exception>

namespace plab {

int workerCount() {
    static const int count = QThread::idealThreadCount();
    return count;
}

void parallelFor(int count, const std::function<void(int, int)>& work) {
    std::atomic<int> next = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;
    const auto drain = [&](int worker) {
        try {
            for (int index = next++; index < count; index = next++) {
                work(index, worker);
            }
        } catch (...) {
            next = count;
            if (!failed.test_and_set()) {
                failure = std::current_exception();
            }
        }
    };

    // Only idle threads join in, so a busy pool never makes the caller wait.
    QSemaphore done;
    int helpers = 0;
    while (helpers + 1 < std::min(count, workerCount()) &&
           QThreadPool::globalInstance()->tryStart([&, worker = helpers + 1] {
               drain(worker);
               done.release();
           })) {
        ++helpers;
    }
    drain(0);
    done.acquire(helpers);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace plab
