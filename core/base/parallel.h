#pragma once

#include <functional>

namespace plab {

int workerCount();

/// Calls `work(index, worker)` for each index below `count`, on all cores, and waits.
/// `worker` is below `workerCount()`. The first exception is rethrown in the caller.
void parallelFor(int count, const std::function<void(int index, int worker)>& work);

} // namespace plab
