// Debian's libraries are not instrumented, so ThreadSanitizer cannot see how they order their own threads. Every access
// in our code, and in their inline code, stays checked.
// NOLINTNEXTLINE(readability-identifier-naming): the sanitizer looks this name up.
extern "C" const char* __tsan_default_suppressions() {
  return
      // Their calls to the C library from their thread pools.
      "called_from_lib:libQt6Core.so\ncalled_from_lib:libQt6Gui.so\ncalled_from_lib:libopencv_objdetect.so\n"
      // Qt then closes file descriptors unseen, and their reuse looks like a race.
      "called_from_lib:libglib-2.0.so\ncalled_from_lib:libfontconfig.so\nrace:openByBytes\n";
}
