version: 1
library: support-dnn
title: cuDNN
support: dnn.h
headers:
  cudnn.h: {}
  cudnn_adv.h: {}
  cudnn_adv_infer.h: {}
  cudnn_adv_train.h: {}
  cudnn_backend.h: {}
  cudnn_cnn.h: {}
  cudnn_cnn_infer.h: {}
  cudnn_cnn_train.h: {}
  cudnn_graph.h: {}
  cudnn_ops.h: {}
  cudnn_ops_infer.h: {}
  cudnn_ops_train.h: {}
  cudnn_version.h: {}
functions:
  # For --keep-cuda. Otherwise dnn_handle.yaml overrides these three.
  cudnnCreate: cu2hipDnnCreate
  cudnnDestroy: cu2hipDnnDestroy
  cudnnSetStream: cu2hipDnnSetStream
  cudnnActivationBackward: {}
  cudnnActivationBackward_v4: {}
  cudnnActivationForward: {}
  cudnnActivationForward_v4: {}
  cudnnAddTensor: {}
  cudnnAddTensor_v3: {}
  cudnnBatchNormalizationBackward: {}
  cudnnBatchNormalizationBackwardEx: {}
  cudnnBatchNormalizationForwardInference: {}
  cudnnBatchNormalizationForwardTraining: {}
  cudnnBatchNormalizationForwardTrainingEx: {}
  cudnnCnnInferVersionCheck: {}
  cudnnCnnTrainVersionCheck: {}
  cudnnCnnVersionCheck: {}
  cudnnConvolutionBackwardBias: {}
  cudnnConvolutionBackwardData: {}
  cudnnConvolutionBackwardData_v3: {}
  cudnnConvolutionBackwardFilter: {}
  cudnnConvolutionBackwardFilter_v3: {}
  cudnnConvolutionBiasActivationForward: {}
  cudnnConvolutionForward: {}
  cudnnCreateActivationDescriptor: {}
  cudnnCreateConvolutionDescriptor: {}
  cudnnCreateDropoutDescriptor: {}
  cudnnCreateFilterDescriptor: {}
  cudnnCreateLRNDescriptor: {}
  cudnnCreateOpTensorDescriptor: {}
  cudnnCreatePoolingDescriptor: {}
  cudnnCreateReduceTensorDescriptor: {}
  cudnnCreateTensorDescriptor: {}
  cudnnDeriveBNTensorDescriptor: {}
  cudnnDestroyActivationDescriptor: {}
  cudnnDestroyConvolutionDescriptor: {}
  cudnnDestroyDropoutDescriptor: {}
  cudnnDestroyFilterDescriptor: {}
  cudnnDestroyLRNDescriptor: {}
  cudnnDestroyOpTensorDescriptor: {}
  cudnnDestroyPoolingDescriptor: {}
  cudnnDestroyReduceTensorDescriptor: {}
  cudnnDestroyTensorDescriptor: {}
  cudnnDropoutBackward: {}
  cudnnDropoutForward: {}
  cudnnDropoutGetReserveSpaceSize: {}
  cudnnDropoutGetStatesSize: {}
  cudnnFindConvolutionBackwardDataAlgorithm: {}
  cudnnFindConvolutionBackwardDataAlgorithmEx: {}
  cudnnFindConvolutionBackwardFilterAlgorithm: {}
  cudnnFindConvolutionBackwardFilterAlgorithmEx: {}
  cudnnFindConvolutionForwardAlgorithm: {}
  cudnnFindConvolutionForwardAlgorithmEx: {}
  cudnnGetActivationDescriptor: {}
  cudnnGetActivationDescriptorSwishBeta: {}
  cudnnGetBatchNormalizationBackwardExWorkspaceSize: {}
  cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize: {}
  cudnnGetBatchNormalizationTrainingExReserveSpaceSize: {}
  cudnnGetConvolution2dDescriptor: {}
  cudnnGetConvolution2dForwardOutputDim: {}
  cudnnGetConvolutionBackwardDataAlgorithm: {}
  cudnnGetConvolutionBackwardDataAlgorithm_v7: {}
  cudnnGetConvolutionBackwardDataAlgorithmMaxCount: {}
  cudnnGetConvolutionBackwardDataWorkspaceSize: {}
  cudnnGetConvolutionBackwardFilterAlgorithm: {}
  cudnnGetConvolutionBackwardFilterAlgorithm_v7: {}
  cudnnGetConvolutionBackwardFilterAlgorithmMaxCount: {}
  cudnnGetConvolutionBackwardFilterWorkspaceSize: {}
  cudnnGetConvolutionForwardAlgorithm: {}
  cudnnGetConvolutionForwardAlgorithm_v7: {}
  cudnnGetConvolutionForwardAlgorithmMaxCount: {}
  cudnnGetConvolutionForwardWorkspaceSize: {}
  cudnnGetConvolutionGroupCount: {}
  cudnnGetConvolutionMathType: {}
  cudnnGetConvolutionNdDescriptor: {}
  cudnnGetConvolutionNdForwardOutputDim: {}
  cudnnGetCudartVersion: {}
  cudnnGetDropoutDescriptor: {}
  cudnnGetErrorString: {}
  cudnnGetFilter4dDescriptor: {}
  cudnnGetFilterNdDescriptor: {}
  cudnnGetFilterSizeInBytes: {}
  cudnnGetLRNDescriptor: {}
  cudnnGetOpTensorDescriptor: {}
  cudnnGetPooling2dDescriptor: {}
  cudnnGetPooling2dForwardOutputDim: {}
  cudnnGetPoolingNdDescriptor: {}
  cudnnGetPoolingNdForwardOutputDim: {}
  cudnnGetProperty: {}
  cudnnGetReduceTensorDescriptor: {}
  cudnnGetReductionIndicesSize: {}
  cudnnGetReductionWorkspaceSize: {}
  cudnnGetStream: {}
  cudnnGetTensor4dDescriptor: {}
  cudnnGetTensorNdDescriptor: {}
  cudnnGetTensorSizeInBytes: {}
  cudnnGetVersion: {}
  cudnnLRNCrossChannelBackward: {}
  cudnnLRNCrossChannelForward: {}
  cudnnOpsInferVersionCheck: {}
  cudnnOpsTrainVersionCheck: {}
  cudnnOpsVersionCheck: {}
  cudnnOpTensor: {}
  cudnnPoolingBackward: {}
  cudnnPoolingForward: {}
  cudnnQueryRuntimeError: {}
  cudnnReduceTensor: {}
  cudnnRestoreDropoutDescriptor: {}
  cudnnScaleTensor: {}
  cudnnSetActivationDescriptor: {}
  cudnnSetActivationDescriptorSwishBeta: {}
  cudnnSetConvolution2dDescriptor: {}
  cudnnSetConvolution2dDescriptor_v5: {}
  cudnnSetConvolutionGroupCount: {}
  cudnnSetConvolutionMathType: {}
  cudnnSetConvolutionNdDescriptor: {}
  cudnnSetDropoutDescriptor: {}
  cudnnSetFilter4dDescriptor: {}
  cudnnSetFilter4dDescriptor_v4: {}
  cudnnSetFilterNdDescriptor: {}
  cudnnSetFilterNdDescriptor_v4: {}
  cudnnSetLRNDescriptor: {}
  cudnnSetOpTensorDescriptor: {}
  cudnnSetPooling2dDescriptor: {}
  cudnnSetPooling2dDescriptor_v4: {}
  cudnnSetPoolingNdDescriptor: {}
  cudnnSetPoolingNdDescriptor_v4: {}
  cudnnSetReduceTensorDescriptor: {}
  cudnnSetTensor: {}
  cudnnSetTensor4dDescriptor: {}
  cudnnSetTensor4dDescriptorEx: {}
  cudnnSetTensorNdDescriptor: {}
  cudnnSetTensorNdDescriptorEx: {}
  cudnnSoftmaxBackward: {}
  cudnnSoftmaxForward: {}
  cudnnTransformTensor: {}
  # MIOpen's counterparts of these do not take the header's descriptors.
  cudnnCreateCTCLossDescriptor: {unsupported: &ctc "use MIOpen's CTC loss, starting from miopenSetCTCLossDescriptor"}
  cudnnCreateRNNDescriptor: {unsupported: &rnn "use MIOpen's RNN API, starting from miopenSetRNNDescriptor; cuDNN's handle serves as MIOpen's"}
  cudnnCTCLoss: {unsupported: *ctc}
  cudnnDestroyCTCLossDescriptor: {unsupported: *ctc}
  cudnnDestroyRNNDescriptor: {unsupported: *rnn}
  cudnnGetCTCLossDescriptor: {unsupported: *ctc}
  cudnnGetCTCLossWorkspaceSize: {unsupported: *ctc}
  cudnnGetRNNDescriptor: {unsupported: *rnn}
  cudnnGetRNNDescriptor_v6: {unsupported: *rnn}
  cudnnGetRNNParamsSize: {unsupported: *rnn}
  cudnnGetRNNTrainingReserveSize: {unsupported: *rnn}
  cudnnGetRNNWorkspaceSize: {unsupported: *rnn}
  cudnnRNNBackwardData: {unsupported: *rnn}
  cudnnRNNBackwardWeights: {unsupported: *rnn}
  cudnnRNNForwardInference: {unsupported: *rnn}
  cudnnRNNForwardTraining: {unsupported: *rnn}
  cudnnSetCTCLossDescriptor: {unsupported: *ctc}
  cudnnSetRNNDescriptor_v6: {unsupported: *rnn}
types:
  cudnnActivationDescriptor_t: {}
  cudnnActivationMode_t: {}
  cudnnActivationStruct: {}
  cudnnBatchNormMode_t: {}
  cudnnBatchNormOps_t: {}
  cudnnContext: {}
  cudnnConvolutionBwdDataAlgo_t: {}
  cudnnConvolutionBwdDataAlgoPerf_t: {}
  cudnnConvolutionBwdDataAlgoPerfStruct: {}
  cudnnConvolutionBwdDataPreference_t: {}
  cudnnConvolutionBwdFilterAlgo_t: {}
  cudnnConvolutionBwdFilterAlgoPerf_t: {}
  cudnnConvolutionBwdFilterAlgoPerfStruct: {}
  cudnnConvolutionBwdFilterPreference_t: {}
  cudnnConvolutionDescriptor_t: {}
  cudnnConvolutionFwdAlgo_t: {}
  cudnnConvolutionFwdAlgoPerf_t: {}
  cudnnConvolutionFwdAlgoPerfStruct: {}
  cudnnConvolutionFwdPreference_t: {}
  cudnnConvolutionMode_t: {}
  cudnnConvolutionStruct: {}
  cudnnDataType_t: {}
  cudnnDeterminism_t: {}
  cudnnDropoutDescriptor_t: {}
  cudnnDropoutStruct: {}
  cudnnErrQueryMode_t: {}
  cudnnFilterDescriptor_t: {}
  cudnnFilterStruct: {}
  cudnnIndicesType_t: {}
  cudnnLRNDescriptor_t: {}
  cudnnLRNMode_t: {}
  cudnnLRNStruct: {}
  cudnnMathType_t: {}
  cudnnNanPropagation_t: {}
  cudnnOpTensorDescriptor_t: {}
  cudnnOpTensorOp_t: {}
  cudnnOpTensorStruct: {}
  cudnnPoolingDescriptor_t: {}
  cudnnPoolingMode_t: {}
  cudnnPoolingStruct: {}
  cudnnReduceTensorDescriptor_t: {}
  cudnnReduceTensorIndices_t: {}
  cudnnReduceTensorOp_t: {}
  cudnnReduceTensorStruct: {}
  cudnnRuntimeTag_t: {}
  cudnnSoftmaxAlgorithm_t: {}
  cudnnSoftmaxMode_t: {}
  cudnnStatus_t: {}
  cudnnTensorDescriptor_t: {}
  cudnnTensorFormat_t: {}
  cudnnTensorStruct: {}
  # MIOpen's counterparts of these do not take the header's descriptors.
  cudnnCTCLossAlgo_t: {unsupported: *ctc}
  cudnnCTCLossDescriptor_t: {unsupported: *ctc}
  cudnnDirectionMode_t: {unsupported: *rnn}
  cudnnForwardMode_t: {unsupported: *rnn}
  cudnnPaddingMode_t: {unsupported: &graph "MIOpen's graph API lacks it; use cuDNN's function for each operation"}
  cudnnRNNAlgo_t: {unsupported: *rnn}
  cudnnRNNBiasMode_t: {unsupported: *rnn}
  cudnnRNNDescriptor_t: {unsupported: *rnn}
  cudnnRNNInputMode_t: {unsupported: *rnn}
  cudnnRNNPaddingMode_t: {unsupported: *rnn}
constants:
  CUDNN_BN_MIN_EPSILON: {}
  CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE: {}
  CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST: {}
  CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT: {}
  CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE: {}
  CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST: {}
  CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT: {}
  CUDNN_CONVOLUTION_FWD_NO_WORKSPACE: {}
  CUDNN_CONVOLUTION_FWD_PREFER_FASTEST: {}
  CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT: {}
  CUDNN_DIM_MAX: {}
  CUDNN_LRN_MAX_N: {}
  CUDNN_LRN_MIN_BETA: {}
  CUDNN_LRN_MIN_K: {}
  CUDNN_LRN_MIN_N: {}
  CUDNN_ACTIVATION_SIGMOID: {}
  CUDNN_ACTIVATION_RELU: {}
  CUDNN_ACTIVATION_TANH: {}
  CUDNN_ACTIVATION_CLIPPED_RELU: {}
  CUDNN_ACTIVATION_ELU: {}
  CUDNN_ACTIVATION_IDENTITY: {}
  CUDNN_ACTIVATION_SWISH: {}
  CUDNN_BATCHNORM_PER_ACTIVATION: {}
  CUDNN_BATCHNORM_SPATIAL: {}
  CUDNN_BATCHNORM_SPATIAL_PERSISTENT: {}
  CUDNN_BATCHNORM_OPS_BN: {}
  CUDNN_BATCHNORM_OPS_BN_ACTIVATION: {}
  CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION: {}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_0: {}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_1: {}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT: {}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING: {}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD: {}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED: {}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT: {}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0: {}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1: {}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT: {}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3: {}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD: {}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED: {}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING: {}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT: {}
  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: {}
  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM: {}
  CUDNN_CONVOLUTION_FWD_ALGO_GEMM: {}
  CUDNN_CONVOLUTION_FWD_ALGO_DIRECT: {}
  CUDNN_CONVOLUTION_FWD_ALGO_FFT: {}
  CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING: {}
  CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD: {}
  CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED: {}
  CUDNN_CONVOLUTION_FWD_ALGO_COUNT: {}
  CUDNN_CONVOLUTION: {warning: "MIOpen only cross-correlates, so on AMD each call mirrors a copy of the filter; to spare that, mirror it once and use CUDNN_CROSS_CORRELATION"}
  CUDNN_CROSS_CORRELATION: {}
  CUDNN_DATA_FLOAT: {}
  CUDNN_DATA_DOUBLE: {warning: &type "on AMD, cuDNN's functions return CUDNN_STATUS_NOT_SUPPORTED for tensors of this type; use float or half"}
  CUDNN_DATA_HALF: {}
  CUDNN_DATA_INT8: {warning: *type}
  CUDNN_DATA_INT32: {warning: *type}
  CUDNN_DATA_INT8x4: {warning: *type}
  CUDNN_DATA_UINT8: {warning: *type}
  CUDNN_DATA_UINT8x4: {warning: *type}
  CUDNN_DATA_INT8x32: {warning: *type}
  CUDNN_DATA_BFLOAT16: {warning: "on AMD, only convolutions and copies take bfloat16, with an alpha of 1 and a beta of 0; the rest returns CUDNN_STATUS_NOT_SUPPORTED"}
  CUDNN_DATA_INT64: {warning: *type}
  CUDNN_DATA_BOOLEAN: {warning: *type}
  CUDNN_DATA_FP8_E4M3: {warning: *type}
  CUDNN_DATA_FP8_E5M2: {warning: *type}
  CUDNN_DATA_FAST_FLOAT_FOR_FP8: {warning: *type}
  CUDNN_NON_DETERMINISTIC: {}
  CUDNN_DETERMINISTIC: {}
  CUDNN_ERRQUERY_RAWCODE: {}
  CUDNN_ERRQUERY_NONBLOCKING: {}
  CUDNN_ERRQUERY_BLOCKING: {}
  CUDNN_32BIT_INDICES: {}
  CUDNN_64BIT_INDICES: {warning: &indices "on AMD, a reduction that gives indices of this size returns CUDNN_STATUS_NOT_SUPPORTED; use 32 bits"}
  CUDNN_16BIT_INDICES: {warning: *indices}
  CUDNN_8BIT_INDICES: {warning: *indices}
  CUDNN_LRN_CROSS_CHANNEL_DIM1: {}
  CUDNN_DEFAULT_MATH: {}
  CUDNN_TENSOR_OP_MATH: {}
  CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION: {}
  CUDNN_FMA_MATH: {}
  CUDNN_NOT_PROPAGATE_NAN: {}
  CUDNN_PROPAGATE_NAN: {}
  CUDNN_OP_TENSOR_ADD: {}
  CUDNN_OP_TENSOR_MUL: {}
  CUDNN_OP_TENSOR_MIN: {}
  CUDNN_OP_TENSOR_MAX: {}
  CUDNN_OP_TENSOR_SQRT: {warning: &operation "MIOpen lacks this operation, so on AMD the call returns CUDNN_STATUS_NOT_SUPPORTED; write a kernel"}
  CUDNN_OP_TENSOR_NOT: {warning: *operation}
  CUDNN_POOLING_MAX: {}
  CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: {}
  CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: {}
  CUDNN_POOLING_MAX_DETERMINISTIC: {}
  CUDNN_REDUCE_TENSOR_NO_INDICES: {}
  CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: {}
  CUDNN_REDUCE_TENSOR_ADD: {}
  CUDNN_REDUCE_TENSOR_MUL: {}
  CUDNN_REDUCE_TENSOR_MIN: {}
  CUDNN_REDUCE_TENSOR_MAX: {}
  CUDNN_REDUCE_TENSOR_AMAX: {}
  CUDNN_REDUCE_TENSOR_AVG: {}
  CUDNN_REDUCE_TENSOR_NORM1: {}
  CUDNN_REDUCE_TENSOR_NORM2: {}
  CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: {warning: *operation}
  CUDNN_SOFTMAX_FAST: {}
  CUDNN_SOFTMAX_ACCURATE: {}
  CUDNN_SOFTMAX_LOG: {}
  CUDNN_SOFTMAX_MODE_INSTANCE: {}
  CUDNN_SOFTMAX_MODE_CHANNEL: {}
  CUDNN_STATUS_SUCCESS: {}
  CUDNN_STATUS_NOT_INITIALIZED: {}
  CUDNN_STATUS_VERSION_MISMATCH: {}
  CUDNN_STATUS_LICENSE_ERROR: {}
  CUDNN_STATUS_RUNTIME_IN_PROGRESS: {}
  CUDNN_STATUS_RUNTIME_FP_OVERFLOW: {}
  CUDNN_STATUS_BAD_PARAM: {}
  CUDNN_STATUS_INVALID_VALUE: {}
  CUDNN_STATUS_NOT_SUPPORTED: {}
  CUDNN_STATUS_ARCH_MISMATCH: {}
  CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING: {}
  CUDNN_STATUS_INTERNAL_ERROR: {}
  CUDNN_STATUS_ALLOC_FAILED: {}
  CUDNN_STATUS_MAPPING_ERROR: {}
  CUDNN_STATUS_EXECUTION_FAILED: {}
  CUDNN_TENSOR_NCHW: {}
  CUDNN_TENSOR_NHWC: {}
  CUDNN_TENSOR_NCHW_VECT_C: {warning: "MIOpen lacks this layout, so on AMD the call returns CUDNN_STATUS_NOT_SUPPORTED; use NCHW or NHWC"}
  # MIOpen's counterparts of these do not take the header's descriptors.
  CUDNN_RNN_PADDED_IO_DISABLED: {unsupported: *rnn}
  CUDNN_RNN_PADDED_IO_ENABLED: {unsupported: *rnn}
  CUDNN_CTC_LOSS_ALGO_DETERMINISTIC: {unsupported: *ctc}
  CUDNN_UNIDIRECTIONAL: {unsupported: *rnn}
  CUDNN_BIDIRECTIONAL: {unsupported: *rnn}
  CUDNN_FWD_MODE_INFERENCE: {unsupported: *rnn}
  CUDNN_FWD_MODE_TRAINING: {unsupported: *rnn}
  CUDNN_ZERO_PAD: {unsupported: *graph}
  CUDNN_NEG_INF_PAD: {unsupported: *graph}
  CUDNN_EDGE_VAL_PAD: {unsupported: *graph}
  CUDNN_RNN_ALGO_STANDARD: {unsupported: *rnn}
  CUDNN_RNN_NO_BIAS: {unsupported: *rnn}
  CUDNN_RNN_SINGLE_INP_BIAS: {unsupported: *rnn}
  CUDNN_RNN_DOUBLE_BIAS: {unsupported: *rnn}
  CUDNN_RNN_SINGLE_REC_BIAS: {unsupported: *rnn}
  CUDNN_LINEAR_INPUT: {unsupported: *rnn}
  CUDNN_SKIP_INPUT: {unsupported: *rnn}
  CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH: {unsupported: &status "MIOpen never returns this status; remove the case"}
  CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED: {unsupported: *status}
macros:
  CUDNNWINAPI: {}
fields:
  cudnnConvolutionBwdDataAlgoPerfStruct.algo: {}
  cudnnConvolutionBwdDataAlgoPerfStruct.status: {}
  cudnnConvolutionBwdDataAlgoPerfStruct.time: {}
  cudnnConvolutionBwdDataAlgoPerfStruct.memory: {}
  cudnnConvolutionBwdDataAlgoPerfStruct.determinism: {}
  cudnnConvolutionBwdDataAlgoPerfStruct.mathType: {}
  cudnnConvolutionBwdDataAlgoPerfStruct.reserved: {}
  cudnnConvolutionBwdFilterAlgoPerfStruct.algo: {}
  cudnnConvolutionBwdFilterAlgoPerfStruct.status: {}
  cudnnConvolutionBwdFilterAlgoPerfStruct.time: {}
  cudnnConvolutionBwdFilterAlgoPerfStruct.memory: {}
  cudnnConvolutionBwdFilterAlgoPerfStruct.determinism: {}
  cudnnConvolutionBwdFilterAlgoPerfStruct.mathType: {}
  cudnnConvolutionBwdFilterAlgoPerfStruct.reserved: {}
  cudnnConvolutionFwdAlgoPerfStruct.algo: {}
  cudnnConvolutionFwdAlgoPerfStruct.status: {}
  cudnnConvolutionFwdAlgoPerfStruct.time: {}
  cudnnConvolutionFwdAlgoPerfStruct.memory: {}
  cudnnConvolutionFwdAlgoPerfStruct.determinism: {}
  cudnnConvolutionFwdAlgoPerfStruct.mathType: {}
  cudnnConvolutionFwdAlgoPerfStruct.reserved: {}
