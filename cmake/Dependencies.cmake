# The runtime uses only the headers of Highway and xxHash, so it links nothing but the standard library.
include(FetchContent)

# Sets `variable` to the folder that holds `header`: an installed copy, or else the pinned release.
function(harrier_find_headers variable header repository tag)
  find_path(${variable} ${header})
  if(NOT ${variable})
    string(TOLOWER ${variable} name)
    FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON
                         SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${name})
    set(${variable} ${${name}_SOURCE_DIR} CACHE PATH "The folder that holds ${header}" FORCE)
  endif()
endfunction()

harrier_find_headers(HARRIER_HIGHWAY hwy/highway.h https://github.com/google/highway.git 1.0.3)
harrier_find_headers(HARRIER_XXHASH xxhash.h https://github.com/Cyan4973/xxHash.git v0.8.1)
