#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <memory>

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#ifdef FACELOUPE_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace loupe {
namespace {

// Debian's TBB is not instrumented, so ThreadSanitizer cannot see how it orders threads. The build leaves this file
// uninstrumented too, and these say what TBB promises: all that precedes a release happens before the next acquire.
#ifdef FACELOUPE_THREAD_SANITIZER
void release(void* token) { __tsan_release(token); }
void acquire(void* token) { __tsan_acquire(token); }
#else
void release(void* /*token*/) {}
void acquire(void* /*token*/) {}
#endif

using AtScopeEnd = std::unique_ptr<void, void (*)(void*)>;

}  // namespace

void parallelFor(std::ptrdiff_t count, const std::function<void(std::ptrdiff_t)>& body) {
  char started = 0;
  char finished = 0;
  const auto runItem = [&](std::ptrdiff_t i) {
    acquire(&started);
    const AtScopeEnd done(&finished, release);
    body(i);
  };
  // Its own context, or an exception in an enclosing loop would end this one early and silently. Isolated, or a
  // waiting thread could pick up an outer item while it holds that loop's lock or stopwatch.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  release(&started);
  const AtScopeEnd joined(&finished, acquire);
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::ptrdiff_t{0}, count, runItem, context); });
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
