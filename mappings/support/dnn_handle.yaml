# The names that PyTorch renames by itself. They stand apart, since --keep-cuda leaves out a table that keeps one.
version: 1
library: support-dnn-handle
title: cuDNN
support: dnn.h
functions:
  cudnnCreate: {}
  cudnnDestroy: {}
  cudnnSetStream: {}
types:
  cudnnHandle_t: {}
  cudnnRNNMode_t: {unsupported: &rnn "use MIOpen's RNN API, starting from miopenSetRNNDescriptor; cuDNN's handle serves as MIOpen's"}
constants:
  CUDNN_GRU: {unsupported: *rnn}
  CUDNN_LSTM: {unsupported: *rnn}
  CUDNN_RNN_RELU: {unsupported: *rnn}
  CUDNN_RNN_TANH: {unsupported: *rnn}
