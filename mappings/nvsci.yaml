# yaml-language-server: $schema=schema.json
version: 1
library: nvsci
title: NvSci
prefixes: {NvSci: "", NvMedia: "", NVMEDIA_: ""}
alternative: "share memory with hipIpcGetMemHandle or hipImportExternalMemory"
proof: none

headers:
  nvscibuf.h: {}
  nvscisync.h: {}
  nvscierror.h: {}
  nvsciipc.h: {}
  nvscistream.h: {}
  nvscievent.h: {}
  nvmedia_2d.h: {}
  nvmedia_core.h: {}
  nvmedia_image.h: {}
  nvmedia_surface.h: {}
  nvmedia_image_nvscibuf.h: {}
  nvmedia_2d_nvscisync.h: {}
