// Nothing imports this module. It only has to be linked into the program.

#ifndef TRELLIS_HOME_HOOK_H
#define TRELLIS_HOME_HOOK_H

/// The home of the app's container, or NULL if it has none. TrellisContainer defines it.
char *trellis_container_home(void);

#endif
