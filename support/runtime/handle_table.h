// What CUDA remembers about a handle and HIP does not. All files and threads of a program share a table, C or C++.
#ifndef CU2HIP_HANDLE_TABLE_H
#define CU2HIP_HANDLE_TABLE_H

#include <stdint.h>
#include <stdlib.h>

// The record follows it in memory.
typedef struct cu2hipTableEntry {
  struct cu2hipTableEntry *next;
  uintptr_t handle;
} cu2hipTableEntry;

#define CU2HIP_HANDLE_TABLE(name)                                                                                      \
  extern cu2hipTableEntry *name;                                                                                       \
  __attribute__((weak, visibility("default"))) cu2hipTableEntry *name = NULL

// The handle's record, which starts as zeros and lasts until the program ends. Null if there is no memory for it.
static inline void *cu2hipRecordOf(cu2hipTableEntry **table, uintptr_t handle, size_t bytes) {
  cu2hipTableEntry *first = __atomic_load_n(table, __ATOMIC_ACQUIRE), *entry, *added = NULL;
  do {
    for (entry = first; entry; entry = entry->next)
      if (entry->handle == handle) {
        free(added);
        return entry + 1;
      }
    if (!added) added = (cu2hipTableEntry *)calloc(1, sizeof *added + bytes);
    if (!added) return NULL;
    added->next = first, added->handle = handle;
  } while (!__atomic_compare_exchange_n(table, &first, added, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE));
  return added + 1;
}

#endif
