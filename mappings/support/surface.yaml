version: 1
library: support-surface
support: surface.h
functions:
  surf1Dread: {hip: "cu2hip::surf1Dread", note: &images "gfx940 to gfx950 have no image instructions, so surface calls do not compile for them"}
  surf1Dwrite: {hip: "cu2hip::surf1Dwrite", note: *images}
  surf2Dread: {hip: "cu2hip::surf2Dread", note: *images}
  surf2Dwrite: {hip: "cu2hip::surf2Dwrite", note: *images}
  surf3Dread: {hip: "cu2hip::surf3Dread", note: *images}
  surf3Dwrite: {hip: "cu2hip::surf3Dwrite", note: *images}
  surf1DLayeredread: {hip: "cu2hip::surf1DLayeredread", note: *images}
  surf1DLayeredwrite: {hip: "cu2hip::surf1DLayeredwrite", note: *images}
  surf2DLayeredread: {hip: "cu2hip::surf2DLayeredread", note: *images}
  surf2DLayeredwrite: {hip: "cu2hip::surf2DLayeredwrite", note: *images}
