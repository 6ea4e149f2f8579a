version: 1
library: support-surface
support: surface.h
functions:
  surf1Dread: cu2hip::surf1Dread
  surf1Dwrite: cu2hip::surf1Dwrite
  surf2Dread: cu2hip::surf2Dread
  surf2Dwrite: cu2hip::surf2Dwrite
  surf3Dread: cu2hip::surf3Dread
  surf3Dwrite: cu2hip::surf3Dwrite
  surf1DLayeredread: cu2hip::surf1DLayeredread
  surf1DLayeredwrite: cu2hip::surf1DLayeredwrite
  surf2DLayeredread: cu2hip::surf2DLayeredread
  surf2DLayeredwrite: cu2hip::surf2DLayeredwrite
  surfCubemapread: cu2hip::surfCubemapread
  surfCubemapwrite: cu2hip::surfCubemapwrite
  surfCubemapLayeredread: cu2hip::surfCubemapLayeredread
  surfCubemapLayeredwrite: cu2hip::surfCubemapLayeredwrite
