// Qt paints large areas on a pool of QThreads, ordered by locks that ThreadSanitizer cannot see, because Debian's Qt is
// not instrumented. Our own work runs on std::jthread and TBB, and stays checked.
// NOLINTNEXTLINE(readability-identifier-naming): the sanitizer looks this name up.
extern "C" const char* __tsan_default_suppressions() { return "race:QThread::start\n"; }
