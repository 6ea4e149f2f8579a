# The headings under which `cu2hip hipify-clang --print-stats` counts names.
version: 1
# CUDA's core libraries. Any other counts under its title, and its functions as "library".
apis:
  runtime: CUDA RT API
  driver: CUDA Driver API
  graphics: CUDA RT API
# A function of a core library takes the first type that lists a part of its name.
types:
  error: [GetError, LastError]
  version: [GetVersion]
  graphics: [Graphics]
  graph: [Graph, UserObject]
  occupancy: [Occupancy]
  texture: [Texture, TexRef, TexObject]
  surface: [Surface, SurfRef, SurfObject]
  peer: [PeerAccess, AccessPeer]
  context: [Ctx]
  module: [Module, Link, Library]
  stream: [Stream]
  event: [Event]
  thread: [Thread]
  execution: [Launch, Func, Kernel]
  memory: [Mem, Malloc, Alloc, Free, Array, Host, Symbol, Pointer]
  device: [Device]
  profiler: [Profiler]
  init: [Init]
