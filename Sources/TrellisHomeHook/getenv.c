// Gives Foundation the container as the home folder, with no change to the environment that GTK and child processes see.
//
// Foundation asks `secure_getenv` for CFFIXED_USER_HOME, which nothing else reads. A function in the program takes the
// place of the C library's for every library. This is C because the gold linker does not export one that Swift defines.

#include "TrellisHomeHook.h"

#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>

char *secure_getenv(const char *name) {
  char *home = strcmp(name, "CFFIXED_USER_HOME") == 0 ? trellis_container_home() : NULL;
  if (home != NULL) return home;
  // As the C library does: a program that has more rights than its user cannot trust the environment.
  return getauxval(AT_SECURE) ? NULL : getenv(name);
}
