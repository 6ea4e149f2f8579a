- id: cu2hip-check
  name: cu2hip check
  description: Find unported CUDA. It runs the cu2hip that is on PATH.
  language: system
  entry: cu2hip check --root .
  files: '(?i)(\.(cu|cuh|cuhpp|hip|c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|inl|inc|ipp|tpp|tcc|txx|cmake|mk)|(^|/)(CMakeLists\.txt|(GNU)?Makefile[^/]*|setup\.py))$'
  require_serial: true
