# Writes BUILD/lint: for each source folder a file that includes all of its sources, and a compilation database that
# gives each such file every definition and include path of the build.
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
get_filename_component(lint ${BUILD}/lint ABSOLUTE)
file(REMOVE_RECURSE ${lint})

file(READ ${BUILD}/compile_commands.json database)
string(REGEX MATCHALL " (-D[^ ]+|-I[^ ]+|-isystem [^ ]+|-W[a-z-]+)" flags "${database}")
list(REMOVE_DUPLICATES flags)
list(FILTER flags EXCLUDE REGEX "uninitialized")
# Clang raises these inside libstdc++ 12's stable_sort and Google Benchmark's macros.
list(APPEND flags " -Wno-deprecated-declarations" " -Wno-c2y-extensions")
string(JOIN "" flags ${flags})

file(GLOB_RECURSE sources RELATIVE ${root} app/*.cpp core/*.cpp examples/*.cpp tests/*.cpp widgets/*.cpp)
foreach(source IN LISTS sources)
  get_filename_component(folder ${source} DIRECTORY)
  string(REPLACE / - unit ${folder})
  file(APPEND ${lint}/${unit}.cpp "#include \"${source}\"\n")
  list(APPEND entries
       "{\"directory\": \"${lint}\", \"file\": \"${unit}.cpp\", \"command\": \"c++ -std=c++20 -fPIC${flags} -c ${unit}.cpp\"}")
endforeach()
list(REMOVE_DUPLICATES entries)
string(JOIN ",\n" entries ${entries})
file(WRITE ${lint}/compile_commands.json "[${entries}]\n")
