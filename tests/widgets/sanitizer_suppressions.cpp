// Debian's Qt is not instrumented, so ThreadSanitizer cannot see the locks of the thread pool that it paints with.
// Calls that Qt makes to the C library are therefore left out, and those of the libraries that reuse the descriptors
// which Qt then closes unseen. Every access in our own code, and in Qt's inline code, stays checked.
// NOLINTNEXTLINE(readability-identifier-naming): the sanitizer looks this name up.
extern "C" const char* __tsan_default_suppressions() {
  return "called_from_lib:libQt6Core.so\ncalled_from_lib:libQt6Gui.so\n"
         "called_from_lib:libglib-2.0.so\ncalled_from_lib:libfontconfig.so\n";
}
