version: 1
library: support-control
support: control.h
functions:
  __trap: {}
  __brkpt: {}
  __nanosleep: {note: "on AMD the whole wave pauses, and the time assumes a clock of 1 GHz"}
