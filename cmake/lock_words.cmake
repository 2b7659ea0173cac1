# parlor_lock_words(TARGET) lets a target include <lock_words.inc>: from each translation in po/, the
# few messages that a printed lock is made of. With them, even the page, which fetches only one
# language, reads a lock that was printed in any.
function(parlor_lock_words target)
  set(messages "|nothing right" "|{exact} right and in place" "|{misplaced} right but misplaced"
      "|{exact} in place and {misplaced} misplaced"
      "|One code of {length} different digits from {lowest} to {highest} fits every clue."
      "|One code of {length} digits from {lowest} to {highest}, which may repeat, fits every clue.")
  foreach(number IN ITEMS no one two three four five)
    list(APPEND messages "digits of a clue|${number}" "digits in a code|${number}")
  endforeach()
  file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${translations})
  set(code "")
  foreach(translation IN LISTS translations)
    file(READ "${translation}" text)
    string(REGEX MATCH "Plural-Forms:[^\"]*" rule "${text}")
    string(APPEND code "\"^${rule}\"\n")
    foreach(message IN LISTS messages)
      string(REGEX REPLACE "^\\|" "msgid \"" entry "${message}")
      string(REGEX REPLACE "^(.+)\\|" "msgctxt \"\\1\"\nmsgid \"" entry "${entry}")
      if(text MATCHES "\n${entry}\"\n(msgid_plural[^\n]*\n)?((msgstr[^\n]*[^\"]\"\n)+)")
        string(REGEX REPLACE "msgstr[^\"]*\"" "\"^" forms "${CMAKE_MATCH_2}")
        string(REGEX REPLACE "^\\|" "" key "${message}")
        string(REPLACE "|" "\\004" key "${key}")
        string(APPEND code "\"${key}\"\n${forms}\"\\n\"\n")
      endif()
    endforeach()
    string(APPEND code ",\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded/lock_words.inc CONTENT "@code@" @ONLY)
  target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded")
endfunction()
