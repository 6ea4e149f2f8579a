// cuDNN's descriptor API, for C and C++. On AMD it calls MIOpen: link with -lMIOpen. On NVIDIA it is cuDNN.
#ifndef CU2HIP_DNN_H
#define CU2HIP_DNN_H

#include "dnn_level.h"

// PyTorch's renaming gives the names that this spells MIOpen's meaning, wherever it sees them whole.
#define CU2HIP_CUDNN(name) cudnn##name
#define cu2hipDnnCreate CU2HIP_CUDNN(Create)
#define cu2hipDnnDestroy CU2HIP_CUDNN(Destroy)
#define cu2hipDnnSetStream CU2HIP_CUDNN(SetStream)

#if CU2HIP_FOR_AMD

#include "dnn_activation.h"
#include "dnn_algorithms.h"
#include "dnn_batch_norm.h"
#include "dnn_convolution.h"
#include "dnn_dropout.h"
#include "dnn_library.h"
#include "dnn_pooling.h"
#include "dnn_reduction.h"
#include "dnn_response.h"
#include "dnn_tensor.h"
#include "dnn_tensor_operations.h"

// The names that these functions had while older forms of them existed.
#define cudnnActivationBackward_v4 cudnnActivationBackward
#define cudnnActivationForward_v4 cudnnActivationForward
#define cudnnAddTensor_v3 cudnnAddTensor
#define cudnnConvolutionBackwardData_v3 cudnnConvolutionBackwardData
#define cudnnConvolutionBackwardFilter_v3 cudnnConvolutionBackwardFilter
#define cudnnSetFilter4dDescriptor_v4 cudnnSetFilter4dDescriptor
#define cudnnSetFilterNdDescriptor_v4 cudnnSetFilterNdDescriptor
#define cudnnSetPooling2dDescriptor_v4 cudnnSetPooling2dDescriptor
#define cudnnSetPoolingNdDescriptor_v4 cudnnSetPoolingNdDescriptor
#define cudnnSetConvolution2dDescriptor_v5 cudnnSetConvolution2dDescriptor

#else

#include <cudnn.h>

#endif

#endif
