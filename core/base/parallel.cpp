#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace loupe {

void parallelFor(std::ptrdiff_t count, const std::function<void(std::ptrdiff_t)>& body) {
  // Its own context, or an exception in an enclosing loop would end this one early and silently. Isolated, or a
  // waiting thread could pick up an outer item while it holds that loop's lock or stopwatch.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::ptrdiff_t{0}, count, body, context); });
}

void parallelFor(std::ptrdiff_t count, const Progress& progress, std::string_view stage,
                 const std::function<void(std::ptrdiff_t)>& body) {
  std::atomic<std::ptrdiff_t> done = 0;
  parallelFor(count, [&](std::ptrdiff_t i) {
    progress.throwIfCancelled();
    body(i);
    progress.report(static_cast<double>(++done) / static_cast<double>(count), stage);
  });
}

void withThreads(int threads, const std::function<void()>& work) {
  const int cores = tbb::info::default_concurrency();
  tbb::task_arena(threads > 0 ? std::min(threads, cores) : cores).execute(work);
}

}  // namespace loupe
