# yaml-language-server: $schema=schema.json
version: 1
library: cudnn
title: cuDNN
prefixes: {cudnn: miopen, CUDNN_: ""}
platforms: [amd]
returns: cudnnStatus_t
needs: [runtime]

headers:
  cudnn.h: {hip: miopen/miopen.h, nvidia: cudnn.h, defines: [__CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_TYPES_H__], enable: [MIOPEN_BETA_API]}
  cudnn_adv.h: {hip: miopen/miopen.h, nvidia: cudnn_adv.h, defines: [__CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_TYPES_H__]}
  cudnn_adv_infer.h: {hip: miopen/miopen.h, proof: none, nvidia: cudnn_adv_infer.h}
  cudnn_adv_train.h: {hip: miopen/miopen.h, proof: none, nvidia: cudnn_adv_train.h}
  cudnn_backend.h: {hip: miopen/miopen.h, nvidia: cudnn_backend.h, defines: [__CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_TYPES_H__], enable: [MIOPEN_BETA_API]}
  cudnn_cnn.h: {hip: miopen/miopen.h, nvidia: cudnn_cnn.h, defines: [__CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_TYPES_H__]}
  cudnn_cnn_infer.h: {hip: miopen/miopen.h, proof: none, nvidia: cudnn_cnn_infer.h}
  cudnn_cnn_train.h: {hip: miopen/miopen.h, proof: none, nvidia: cudnn_cnn_train.h}
  cudnn_graph.h: {hip: miopen/miopen.h, nvidia: cudnn_graph.h, defines: [__CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_TYPES_H__], enable: [MIOPEN_BETA_API]}
  cudnn_ops.h: {hip: miopen/miopen.h, nvidia: cudnn_ops.h, defines: [__CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_TYPES_H__]}
  cudnn_ops_infer.h: {hip: miopen/miopen.h, proof: none, nvidia: cudnn_ops_infer.h}
  cudnn_ops_train.h: {hip: miopen/miopen.h, proof: none, nvidia: cudnn_ops_train.h}
  cudnn_version.h: {hip: miopen/miopen.h, nvidia: cudnn_version.h}
  cudnn_frontend.h: {unsupported: "use MIOpen's own API", proof: none}

functions:
  cudnnActivationBackward: miopenActivationBackward
  cudnnActivationBackward_v4: {unsupported: &without-suffix "use the function without the suffix, which takes the same arguments", cuda_removed: "6.0", proof: none}
  cudnnActivationForward: miopenActivationForward
  cudnnActivationForward_v4: {unsupported: *without-suffix, cuda_removed: "6.0", proof: none}
  cudnnAddTensor: {unsupported: &miopen-compose "MIOpen lacks it; compose it from MIOpen operations, or write a kernel"}
  cudnnAddTensor_v3: {unsupported: *without-suffix, cuda_removed: "6.0", proof: none}
  cudnnAdvInferVersionCheck: {unsupported: *miopen-compose, cuda_removed: "9.0", proof: none}
  cudnnAdvTrainVersionCheck: {unsupported: *miopen-compose, cuda_removed: "9.0", proof: none}
  cudnnAdvVersionCheck: {unsupported: *miopen-compose}
  cudnnBackendCreateDescriptor: {hip: miopenBackendCreateDescriptor, since: "6.2"}
  cudnnBackendDestroyDescriptor: {hip: miopenBackendDestroyDescriptor, since: "6.2"}
  cudnnBackendExecute: {hip: miopenBackendExecute, since: "6.2"}
  cudnnBackendFinalize: {hip: miopenBackendFinalize, since: "6.2"}
  cudnnBackendGetAttribute: {hip: miopenBackendGetAttribute, since: "6.2"}
  cudnnBackendInitialize: {unsupported: &miopen-graph "MIOpen's graph API lacks it; use MIOpen's function for each operation"}
  cudnnBackendPopulateCudaGraph: {unsupported: *miopen-graph}
  cudnnBackendSetAttribute: {hip: miopenBackendSetAttribute, since: "6.2", args: {4: mutable}}
  cudnnBackendUpdateCudaGraph: {unsupported: *miopen-graph}
  cudnnBatchNormalizationBackward: miopenBatchNormalizationBackward
  cudnnBatchNormalizationBackwardEx: {unsupported: *miopen-compose}
  cudnnBatchNormalizationForwardInference: {hip: miopenBatchNormalizationForwardInference, args: {2: mutable, 3: mutable, 9: mutable, 10: mutable, 11: mutable, 12: mutable}}
  cudnnBatchNormalizationForwardTraining: {hip: miopenBatchNormalizationForwardTraining, args: {2: mutable, 3: mutable, 9: mutable, 10: mutable}}
  cudnnBatchNormalizationForwardTrainingEx: {unsupported: *miopen-compose}
  cudnnBuildRNNDynamic: {unsupported: &miopen-rnn "use MIOpen's RNN API, starting from miopenSetRNNDescriptor"}
  cudnnCnnInferVersionCheck: {unsupported: *miopen-compose, proof: none}
  cudnnCnnTrainVersionCheck: {unsupported: *miopen-compose, proof: none}
  cudnnCnnVersionCheck: {unsupported: *miopen-compose}
  cudnnConvolutionBackwardBias: miopenConvolutionBackwardBias
  cudnnConvolutionBackwardData: {hip: miopenConvolutionBackwardData, adapter: manual, warning: "miopenConvolutionBackwardData takes (handle, alpha, dyDesc, dy, wDesc, w, convDesc, algo, beta, dxDesc, dx, workSpace, workSpaceSize); adapt the call by hand"}
  cudnnConvolutionBackwardData_v3: {unsupported: *without-suffix, cuda_removed: "6.0", proof: none}
  cudnnConvolutionBackwardFilter: {unsupported: &choose-algorithm "choose an algorithm with MIOpen's Find functions, such as miopenFindConvolutionForwardAlgorithm"}
  cudnnConvolutionBackwardFilter_v3: {unsupported: *without-suffix, cuda_removed: "6.0", proof: none}
  cudnnConvolutionBiasActivationForward: miopenConvolutionBiasActivationForward
  cudnnConvolutionForward: {hip: miopenConvolutionForward, adapter: manual, warning: "miopenConvolutionForward takes (handle, alpha, xDesc, x, wDesc, w, convDesc, algo, beta, yDesc, y, workSpace, workSpaceSize); adapt the call by hand"}
  cudnnCopyAlgorithmDescriptor: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnCreate: miopenCreate
  cudnnCreateActivationDescriptor: miopenCreateActivationDescriptor
  cudnnCreateAlgorithmDescriptor: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnCreateAlgorithmPerformance: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnCreateAttnDescriptor: {unsupported: &composable-kernel "use Composable Kernel for attention"}
  cudnnCreateConvolutionDescriptor: miopenCreateConvolutionDescriptor
  cudnnCreateCTCLossDescriptor: miopenCreateCTCLossDescriptor
  cudnnCreateDropoutDescriptor: miopenCreateDropoutDescriptor
  cudnnCreateFilterDescriptor: miopenCreateTensorDescriptor
  cudnnCreateFusedOpsConstParamPack: {unsupported: &miopen-fusion "use MIOpen's fusion API, starting from miopenCreateFusionPlan"}
  cudnnCreateFusedOpsPlan: {unsupported: *miopen-fusion}
  cudnnCreateFusedOpsVariantParamPack: {unsupported: *miopen-fusion}
  cudnnCreateLRNDescriptor: miopenCreateLRNDescriptor
  cudnnCreateOpTensorDescriptor: {unsupported: *miopen-compose}
  cudnnCreatePersistentRNNPlan: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnCreatePoolingDescriptor: miopenCreatePoolingDescriptor
  cudnnCreateReduceTensorDescriptor: miopenCreateReduceTensorDescriptor
  cudnnCreateRNNDataDescriptor: {unsupported: *miopen-rnn}
  cudnnCreateRNNDescriptor: miopenCreateRNNDescriptor
  cudnnCreateSeqDataDescriptor: {unsupported: *composable-kernel}
  cudnnCreateSpatialTransformerDescriptor: {unsupported: *miopen-compose}
  cudnnCreateTensorDescriptor: miopenCreateTensorDescriptor
  cudnnCreateTensorTransformDescriptor: {unsupported: *miopen-compose}
  cudnnCTCLoss: miopenCTCLoss
  cudnnCTCLoss_v8: {unsupported: *miopen-compose}
  cudnnDeriveBNTensorDescriptor: miopenDeriveBNTensorDescriptor
  cudnnDeriveNormTensorDescriptor: {unsupported: *miopen-compose}
  cudnnDestroy: miopenDestroy
  cudnnDestroyActivationDescriptor: miopenDestroyActivationDescriptor
  cudnnDestroyAlgorithmDescriptor: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnDestroyAlgorithmPerformance: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnDestroyAttnDescriptor: {unsupported: *composable-kernel}
  cudnnDestroyConvolutionDescriptor: miopenDestroyConvolutionDescriptor
  cudnnDestroyCTCLossDescriptor: miopenDestroyCTCLossDescriptor
  cudnnDestroyDropoutDescriptor: miopenDestroyDropoutDescriptor
  cudnnDestroyFilterDescriptor: miopenDestroyTensorDescriptor
  cudnnDestroyFusedOpsConstParamPack: {unsupported: *miopen-fusion}
  cudnnDestroyFusedOpsPlan: {unsupported: *miopen-fusion}
  cudnnDestroyFusedOpsVariantParamPack: {unsupported: *miopen-fusion}
  cudnnDestroyLRNDescriptor: miopenDestroyLRNDescriptor
  cudnnDestroyOpTensorDescriptor: {unsupported: *miopen-compose}
  cudnnDestroyPersistentRNNPlan: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnDestroyPoolingDescriptor: miopenDestroyPoolingDescriptor
  cudnnDestroyReduceTensorDescriptor: miopenDestroyReduceTensorDescriptor
  cudnnDestroyRNNDataDescriptor: {unsupported: *miopen-rnn}
  cudnnDestroyRNNDescriptor: miopenDestroyRNNDescriptor
  cudnnDestroySeqDataDescriptor: {unsupported: *composable-kernel}
  cudnnDestroySpatialTransformerDescriptor: {unsupported: *miopen-compose}
  cudnnDestroyTensorDescriptor: miopenDestroyTensorDescriptor
  cudnnDestroyTensorTransformDescriptor: {unsupported: *miopen-compose}
  cudnnDivisiveNormalizationBackward: {unsupported: *miopen-compose}
  cudnnDivisiveNormalizationForward: {unsupported: *miopen-compose}
  cudnnDropoutBackward: {hip: miopenDropoutBackward, adapter: manual, warning: "miopenDropoutBackward takes (handle, dropoutDesc, noise_shape, dyDesc, dy, dxDesc, dx, reserveSpace, reserveSpaceSizeInBytes); adapt the call by hand"}
  cudnnDropoutForward: {hip: miopenDropoutForward, adapter: manual, warning: "miopenDropoutForward takes (handle, dropoutDesc, noise_shape, xDesc, x, yDesc, y, reserveSpace, reserveSpaceSizeInBytes); adapt the call by hand"}
  cudnnDropoutGetReserveSpaceSize: miopenDropoutGetReserveSpaceSize
  cudnnDropoutGetStatesSize: miopenDropoutGetStatesSize
  cudnnFindConvolutionBackwardDataAlgorithm: {unsupported: *choose-algorithm}
  cudnnFindConvolutionBackwardDataAlgorithmEx: {unsupported: *choose-algorithm}
  cudnnFindConvolutionBackwardFilterAlgorithm: {unsupported: *choose-algorithm}
  cudnnFindConvolutionBackwardFilterAlgorithmEx: {unsupported: *choose-algorithm}
  cudnnFindConvolutionForwardAlgorithm: {unsupported: *choose-algorithm}
  cudnnFindConvolutionForwardAlgorithmEx: {hip: miopenFindConvolutionForwardAlgorithm, adapter: manual, warning: "miopenFindConvolutionForwardAlgorithm takes (handle, xDesc, x, wDesc, w, convDesc, yDesc, y, requestAlgoCount, returnedAlgoCount, perfResults, workSpace, workSpaceSize, exhaustiveSearch); adapt the call by hand"}
  cudnnFindRNNBackwardDataAlgorithmEx: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnFindRNNBackwardWeightsAlgorithmEx: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnFindRNNForwardInferenceAlgorithmEx: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnFindRNNForwardTrainingAlgorithmEx: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnFusedOpsExecute: {unsupported: *miopen-fusion}
  cudnnGetActivationDescriptor: {unsupported: *miopen-compose}
  cudnnGetActivationDescriptorSwishBeta: {unsupported: *miopen-compose}
  cudnnGetAlgorithmDescriptor: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnGetAlgorithmPerformance: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnGetAlgorithmSpaceSize: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnGetAttnDescriptor: {unsupported: *composable-kernel}
  cudnnGetBatchNormalizationBackwardExWorkspaceSize: {unsupported: *miopen-compose}
  cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize: {unsupported: *miopen-compose}
  cudnnGetBatchNormalizationTrainingExReserveSpaceSize: {unsupported: *miopen-compose}
  cudnnGetCallback: {unsupported: *miopen-compose}
  cudnnGetConvolution2dDescriptor: {unsupported: *choose-algorithm}
  cudnnGetConvolution2dForwardOutputDim: miopenGetConvolutionForwardOutputDim
  cudnnGetConvolutionBackwardDataAlgorithm: {unsupported: *choose-algorithm, cuda_removed: "8.0", proof: none}
  cudnnGetConvolutionBackwardDataAlgorithm_v7: {unsupported: *choose-algorithm}
  cudnnGetConvolutionBackwardDataAlgorithmMaxCount: {unsupported: *choose-algorithm}
  cudnnGetConvolutionBackwardDataWorkspaceSize: {hip: miopenConvolutionBackwardDataGetWorkSpaceSize, adapter: manual, warning: "miopenConvolutionBackwardDataGetWorkSpaceSize takes (handle, dyDesc, wDesc, convDesc, dxDesc, workSpaceSize); adapt the call by hand"}
  cudnnGetConvolutionBackwardFilterAlgorithm: {unsupported: *choose-algorithm, cuda_removed: "8.0", proof: none}
  cudnnGetConvolutionBackwardFilterAlgorithm_v7: {unsupported: *choose-algorithm}
  cudnnGetConvolutionBackwardFilterAlgorithmMaxCount: {unsupported: *choose-algorithm}
  cudnnGetConvolutionBackwardFilterWorkspaceSize: {unsupported: *choose-algorithm}
  cudnnGetConvolutionForwardAlgorithm: {unsupported: *choose-algorithm, cuda_removed: "8.0", proof: none}
  cudnnGetConvolutionForwardAlgorithm_v7: {unsupported: *choose-algorithm}
  cudnnGetConvolutionForwardAlgorithmMaxCount: {unsupported: *choose-algorithm}
  cudnnGetConvolutionForwardWorkspaceSize: {hip: miopenConvolutionForwardGetWorkSpaceSize, adapter: manual, warning: "miopenConvolutionForwardGetWorkSpaceSize takes (handle, wDesc, xDesc, convDesc, yDesc, workSpaceSize); adapt the call by hand"}
  cudnnGetConvolutionGroupCount: {hip: miopenGetConvolutionGroupCount, since: "6.4"}
  cudnnGetConvolutionMathType: {unsupported: *choose-algorithm}
  cudnnGetConvolutionNdDescriptor: {unsupported: *choose-algorithm}
  cudnnGetConvolutionNdForwardOutputDim: {unsupported: *choose-algorithm}
  cudnnGetConvolutionReorderType: {unsupported: *choose-algorithm}
  cudnnGetCTCLossDescriptor: {hip: miopenGetCTCLossDescriptor, adapter: manual, warning: "miopenGetCTCLossDescriptor takes (ctcLossDesc, dataType, blank_label_id, apply_softmax_layer); adapt the call by hand"}
  cudnnGetCTCLossDescriptor_v8: {unsupported: *miopen-compose}
  cudnnGetCTCLossDescriptor_v9: {unsupported: *miopen-compose}
  cudnnGetCTCLossDescriptorEx: {unsupported: *miopen-compose}
  cudnnGetCTCLossWorkspaceSize: miopenGetCTCLossWorkspaceSize
  cudnnGetCTCLossWorkspaceSize_v8: {unsupported: *miopen-compose}
  cudnnGetCudartVersion: {unsupported: *miopen-compose, type: size_t}
  cudnnGetDropoutDescriptor: {hip: miopenGetDropoutDescriptor, adapter: manual, warning: "miopenGetDropoutDescriptor takes (dropoutDesc, handle, dropout, states, seed, use_mask, state_evo, rng_mode); adapt the call by hand"}
  cudnnGetErrorString: {hip: miopenGetErrorString, type: "const char *"}
  cudnnGetFilter4dDescriptor: {unsupported: &miopen-describes "MIOpen describes filters as tensors; use miopenSet4dTensorDescriptor"}
  cudnnGetFilterNdDescriptor: {unsupported: *miopen-describes}
  cudnnGetFilterSizeInBytes: {unsupported: *miopen-describes}
  cudnnGetFoldedConvBackwardDataDescriptors: {unsupported: *choose-algorithm}
  cudnnGetFusedOpsConstParamPackAttribute: {unsupported: *miopen-fusion}
  cudnnGetFusedOpsVariantParamPackAttribute: {unsupported: *miopen-fusion}
  cudnnGetLastErrorString: {unsupported: *miopen-compose, type: void}
  cudnnGetLRNDescriptor: {hip: miopenGetLRNDescriptor, adapter: manual, warning: "miopenGetLRNDescriptor takes (lrnDesc, mode, lrnN, lrnAlpha, lrnBeta, lrnK); adapt the call by hand"}
  cudnnGetMaxDeviceVersion: {unsupported: *miopen-compose, type: size_t}
  cudnnGetMultiHeadAttnBuffers: {unsupported: *composable-kernel}
  cudnnGetMultiHeadAttnWeights: {unsupported: *composable-kernel}
  cudnnGetNormalizationBackwardWorkspaceSize: {unsupported: *miopen-compose}
  cudnnGetNormalizationForwardTrainingWorkspaceSize: {unsupported: *miopen-compose}
  cudnnGetNormalizationTrainingReserveSpaceSize: {unsupported: *miopen-compose}
  cudnnGetOpTensorDescriptor: {unsupported: *miopen-compose}
  cudnnGetPooling2dDescriptor: {hip: miopenGet2dPoolingDescriptor, adapter: manual, warning: "miopenGet2dPoolingDescriptor takes (poolDesc, mode, windowHeight, windowWidth, pad_h, pad_w, stride_h, stride_w); adapt the call by hand"}
  cudnnGetPooling2dForwardOutputDim: miopenGetPoolingForwardOutputDim
  cudnnGetPoolingNdDescriptor: {hip: miopenGetNdPoolingDescriptor, adapter: manual, warning: "miopenGetNdPoolingDescriptor takes (poolDesc, nbDimsRequested, mode, nbDims, windowDimA, padA, stridesA); adapt the call by hand"}
  cudnnGetPoolingNdForwardOutputDim: miopenGetPoolingNdForwardOutputDim
  cudnnGetProperty: {unsupported: *miopen-compose}
  cudnnGetReduceTensorDescriptor: miopenGetReduceTensorDescriptor
  cudnnGetReductionIndicesSize: miopenGetReductionIndicesSize
  cudnnGetReductionWorkspaceSize: miopenGetReductionWorkspaceSize
  cudnnGetRNNBackwardDataAlgorithmMaxCount: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnGetRNNBackwardWeightsAlgorithmMaxCount: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnGetRNNBiasMode: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnGetRNNDataDescriptor: {unsupported: *miopen-rnn}
  cudnnGetRNNDescriptor: {hip: miopenGetRNNDescriptor_V2, cuda_removed: "8.0"}
  cudnnGetRNNDescriptor_v6: {hip: miopenGetRNNDescriptor_V2, cuda_removed: "9.0"}
  cudnnGetRNNDescriptor_v8: {unsupported: *miopen-rnn}
  cudnnGetRNNForwardInferenceAlgorithmMaxCount: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnGetRNNForwardTrainingAlgorithmMaxCount: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnGetRNNLinLayerBiasParams: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnGetRNNLinLayerMatrixParams: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnGetRNNMatrixMathType: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnGetRNNPaddingMode: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnGetRNNParamsSize: {hip: miopenGetRNNParamsSize, cuda_removed: "9.0"}
  cudnnGetRNNProjectionLayers: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnGetRNNTempSpaceSizes: {unsupported: *miopen-rnn}
  cudnnGetRNNTrainingReserveSize: {hip: miopenGetRNNTrainingReserveSize, cuda_removed: "9.0"}
  cudnnGetRNNWeightParams: {unsupported: *miopen-rnn}
  cudnnGetRNNWeightSpaceSize: {unsupported: *miopen-rnn}
  cudnnGetRNNWorkspaceSize: {hip: miopenGetRNNWorkspaceSize, cuda_removed: "9.0"}
  cudnnGetSeqDataDescriptor: {unsupported: *composable-kernel}
  cudnnGetStream: miopenGetStream
  cudnnGetTensor4dDescriptor: miopenGet4dTensorDescriptor
  cudnnGetTensorNdDescriptor: {unsupported: *miopen-compose}
  cudnnGetTensorSizeInBytes: {unsupported: *miopen-compose}
  cudnnGetTensorTransformDescriptor: {unsupported: *miopen-compose}
  cudnnGetVersion: {unsupported: *miopen-compose, type: size_t}
  cudnnGraphVersionCheck: {unsupported: *miopen-compose}
  cudnnIm2Col: {unsupported: *miopen-compose}
  cudnnInitTransformDest: {unsupported: *miopen-compose}
  cudnnLRNCrossChannelBackward: {unsupported: *miopen-compose}
  cudnnLRNCrossChannelForward: {unsupported: *miopen-compose}
  cudnnMakeFusedOpsPlan: {unsupported: *miopen-fusion}
  cudnnMultiHeadAttnBackwardData: {unsupported: *composable-kernel}
  cudnnMultiHeadAttnBackwardWeights: {unsupported: *composable-kernel}
  cudnnMultiHeadAttnForward: {unsupported: *composable-kernel}
  cudnnNormalizationBackward: {unsupported: *miopen-compose}
  cudnnNormalizationForwardInference: {unsupported: *miopen-compose}
  cudnnNormalizationForwardTraining: {unsupported: *miopen-compose}
  cudnnOpsInferVersionCheck: {unsupported: *miopen-compose, proof: none}
  cudnnOpsTrainVersionCheck: {unsupported: *miopen-compose, cuda_removed: "9.0", proof: none}
  cudnnOpsVersionCheck: {unsupported: *miopen-compose}
  cudnnOpTensor: {unsupported: *miopen-compose}
  cudnnPersistentRNNPlan: {unsupported: *miopen-rnn, proof: none}
  cudnnPoolingBackward: {unsupported: *miopen-compose}
  cudnnPoolingForward: {unsupported: *miopen-compose}
  cudnnQueryRuntimeError: {unsupported: *miopen-compose}
  cudnnReduceTensor: miopenReduceTensor
  cudnnReorderFilterAndBias: {unsupported: *miopen-describes}
  cudnnRestoreAlgorithm: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnRestoreDropoutDescriptor: {hip: miopenRestoreDropoutDescriptor, adapter: manual, warning: "miopenRestoreDropoutDescriptor takes (dropoutDesc, handle, dropout, states, stateSizeInBytes, seed, use_mask, state_evo, rng_mode); adapt the call by hand"}
  cudnnRNNBackwardData: {hip: miopenRNNBackwardData, cuda_removed: "9.0"}
  cudnnRNNBackwardData_v8: {unsupported: *miopen-rnn}
  cudnnRNNBackwardDataEx: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnRNNBackwardWeights: {hip: miopenRNNBackwardWeights, cuda_removed: "9.0"}
  cudnnRNNBackwardWeights_v8: {unsupported: *miopen-rnn}
  cudnnRNNBackwardWeightsEx: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnRNNForward: {unsupported: *miopen-rnn}
  cudnnRNNForwardInference: {hip: miopenRNNForwardInference, cuda_removed: "9.0"}
  cudnnRNNForwardInferenceEx: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnRNNForwardTraining: {hip: miopenRNNForwardTraining, cuda_removed: "9.0"}
  cudnnRNNForwardTrainingEx: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnRNNGetClip: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnRNNGetClip_v8: {unsupported: *miopen-rnn}
  cudnnRNNGetClip_v9: {unsupported: *miopen-rnn}
  cudnnRNNSetClip: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnRNNSetClip_v8: {unsupported: *miopen-rnn}
  cudnnRNNSetClip_v9: {unsupported: *miopen-rnn}
  cudnnSaveAlgorithm: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnScaleTensor: miopenScaleTensor
  cudnnSetActivationDescriptor: {unsupported: *miopen-compose}
  cudnnSetActivationDescriptorSwishBeta: {unsupported: *miopen-compose}
  cudnnSetAlgorithmDescriptor: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnSetAlgorithmPerformance: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnSetAttnDescriptor: {unsupported: *composable-kernel}
  cudnnSetCallback: {unsupported: *miopen-compose}
  cudnnSetConvolution2dDescriptor: {unsupported: "use miopenInitConvolutionDescriptor, which takes the mode first and no compute type"}
  cudnnSetConvolution2dDescriptor_v5: {unsupported: *without-suffix, cuda_removed: "7.0", proof: none}
  cudnnSetConvolutionGroupCount: miopenSetConvolutionGroupCount
  cudnnSetConvolutionMathType: {unsupported: *choose-algorithm}
  cudnnSetConvolutionNdDescriptor: {unsupported: *choose-algorithm}
  cudnnSetConvolutionReorderType: {unsupported: *choose-algorithm}
  cudnnSetCTCLossDescriptor: {hip: miopenSetCTCLossDescriptor, adapter: manual, warning: "miopenSetCTCLossDescriptor takes (ctcLossDesc, dataType, blank_label_id, apply_softmax_layer); adapt the call by hand"}
  cudnnSetCTCLossDescriptor_v8: {unsupported: *miopen-compose}
  cudnnSetCTCLossDescriptor_v9: {unsupported: *miopen-compose}
  cudnnSetCTCLossDescriptorEx: {unsupported: *miopen-compose}
  cudnnSetDropoutDescriptor: {hip: miopenSetDropoutDescriptor, adapter: manual, warning: "miopenSetDropoutDescriptor takes (dropoutDesc, handle, dropout, states, stateSizeInBytes, seed, use_mask, state_evo, rng_mode); adapt the call by hand"}
  cudnnSetFilter4dDescriptor: {unsupported: *miopen-describes}
  cudnnSetFilter4dDescriptor_v4: {unsupported: *without-suffix, cuda_removed: "6.0", proof: none}
  cudnnSetFilterNdDescriptor: {unsupported: *miopen-describes}
  cudnnSetFilterNdDescriptor_v4: {unsupported: *without-suffix, cuda_removed: "6.0", proof: none}
  cudnnSetFusedOpsConstParamPackAttribute: {unsupported: *miopen-fusion}
  cudnnSetFusedOpsVariantParamPackAttribute: {unsupported: *miopen-fusion}
  cudnnSetLRNDescriptor: {hip: miopenSetLRNDescriptor, adapter: manual, warning: "miopenSetLRNDescriptor takes (lrnDesc, mode, lrnN, lrnAlpha, lrnBeta, lrnK); adapt the call by hand"}
  cudnnSetOpTensorDescriptor: {unsupported: *miopen-compose}
  cudnnSetPersistentRNNPlan: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnSetPooling2dDescriptor: {hip: miopenSet2dPoolingDescriptor, adapter: manual, warning: "miopenSet2dPoolingDescriptor takes (poolDesc, mode, windowHeight, windowWidth, pad_h, pad_w, stride_h, stride_w); adapt the call by hand"}
  cudnnSetPooling2dDescriptor_v4: {unsupported: *without-suffix, cuda_removed: "6.0", proof: none}
  cudnnSetPoolingNdDescriptor: {hip: miopenSetNdPoolingDescriptor, adapter: manual, warning: "miopenSetNdPoolingDescriptor takes (poolDesc, mode, nbDims, windowDimA, padA, stridesA); adapt the call by hand"}
  cudnnSetPoolingNdDescriptor_v4: {unsupported: *without-suffix, cuda_removed: "6.0", proof: none}
  cudnnSetReduceTensorDescriptor: miopenSetReduceTensorDescriptor
  cudnnSetRNNAlgorithmDescriptor: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnSetRNNBiasMode: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnSetRNNDataDescriptor: {unsupported: *miopen-rnn}
  cudnnSetRNNDescriptor: {unsupported: *miopen-rnn, cuda_removed: "8.0", proof: none}
  cudnnSetRNNDescriptor_v5: {unsupported: *miopen-rnn, cuda_removed: "8.0", proof: none}
  cudnnSetRNNDescriptor_v6: {hip: miopenSetRNNDescriptor_V2, cuda_removed: "9.0"}
  cudnnSetRNNDescriptor_v8: {unsupported: *miopen-rnn}
  cudnnSetRNNMatrixMathType: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnSetRNNPaddingMode: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnSetRNNProjectionLayers: {unsupported: *miopen-rnn, cuda_removed: "9.0", proof: none}
  cudnnSetSeqDataDescriptor: {unsupported: *composable-kernel}
  cudnnSetSpatialTransformerNdDescriptor: {unsupported: *miopen-compose}
  cudnnSetStream: miopenSetStream
  cudnnSetTensor: miopenSetTensor
  cudnnSetTensor4dDescriptor: {unsupported: "use miopenSet4dTensorDescriptor, which takes no format and assumes NCHW"}
  cudnnSetTensor4dDescriptorEx: miopenSet4dTensorDescriptorEx
  cudnnSetTensorNdDescriptor: {unsupported: *miopen-compose}
  cudnnSetTensorNdDescriptorEx: {unsupported: *miopen-compose}
  cudnnSetTensorTransformDescriptor: {unsupported: *miopen-compose}
  cudnnSoftmaxBackward: {hip: miopenSoftmaxBackward_V2, adapter: manual, warning: "miopenSoftmaxBackward_V2 takes (handle, alpha, yDesc, y, dyDesc, dy, beta, dxDesc, dx, algorithm, mode); adapt the call by hand"}
  cudnnSoftmaxForward: {hip: miopenSoftmaxForward_V2, adapter: manual, warning: "miopenSoftmaxForward_V2 takes (handle, alpha, xDesc, x, beta, yDesc, y, algorithm, mode); adapt the call by hand"}
  cudnnSpatialTfGridGeneratorBackward: {unsupported: *miopen-compose}
  cudnnSpatialTfGridGeneratorForward: {unsupported: *miopen-compose}
  cudnnSpatialTfSamplerBackward: {unsupported: *miopen-compose}
  cudnnSpatialTfSamplerForward: {unsupported: *miopen-compose}
  cudnnTransformFilter: {unsupported: *miopen-describes}
  cudnnTransformTensor: miopenTransformTensor
  cudnnTransformTensorEx: {unsupported: *miopen-compose}

types:
  cudnnActivationDescriptor_t: {hip: miopenActivationDescriptor_t, type: "cudnnActivationStruct *"}
  cudnnActivationMode_t: {hip: miopenActivationMode_t, form: enum}
  cudnnActivationStruct: {unsupported: *miopen-compose, form: struct}
  cudnnAlgorithm_t: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnAlgorithmDescriptor_t: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnAlgorithmPerformance_t: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnAlgorithmPerformanceStruct: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnAlgorithmStruct: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnAlgorithmUnionStruct: {unsupported: *choose-algorithm, cuda_removed: "9.0", proof: none}
  cudnnAttnDescriptor_t: {unsupported: *composable-kernel, type: "cudnnAttnStruct *"}
  cudnnAttnQueryMap_t: {unsupported: *composable-kernel, cuda_removed: "9.0", proof: none}
  cudnnAttnStruct: {unsupported: *composable-kernel, form: struct}
  cudnnBackendAttributeName_t: {hip: miopenBackendAttributeName_t, form: enum, since: "6.2"}
  cudnnBackendAttributeType_t: {hip: miopenBackendAttributeType_t, form: enum, since: "6.2"}
  cudnnBackendBehaviorNote_t: {unsupported: *miopen-graph, form: enum}
  cudnnBackendDescriptor_t: {hip: miopenBackendDescriptor_t, type: "void *", since: "6.2"}
  cudnnBackendDescriptorType_t: {hip: miopenBackendDescriptorType_t, form: enum, since: "6.2"}
  cudnnBackendHeurMode_t: {hip: miopenBackendHeurMode_t, form: enum, since: "6.2"}
  cudnnBackendKnobType_t: {unsupported: *miopen-graph, form: enum}
  cudnnBackendLayoutType_t: {unsupported: *miopen-graph, form: enum}
  cudnnBackendNormFwdPhase_t: {unsupported: *miopen-graph, form: enum}
  cudnnBackendNormMode_t: {unsupported: *miopen-graph, form: enum}
  cudnnBackendNumericalNote_t: {unsupported: *miopen-graph, form: enum}
  cudnnBackendTensorReordering_t: {unsupported: *miopen-graph, form: enum}
  cudnnBatchNormMode_t: {hip: miopenBatchNormMode_t, form: enum}
  cudnnBatchNormOps_t: {unsupported: *miopen-compose, form: enum}
  cudnnBnFinalizeStatsMode_t: {unsupported: *miopen-compose, form: enum}
  cudnnCallback_t: {unsupported: *miopen-compose, type: "void (*)(cudnnSeverity_t, void *, const cudnnDebug_t *, const char *)"}
  cudnnContext: {hip: miopenHandle, form: struct}
  cudnnConvolutionBwdDataAlgo_t: {hip: miopenConvBwdDataAlgorithm_t, form: enum}
  cudnnConvolutionBwdDataAlgoPerf_t: {hip: miopenConvAlgoPerf_t, type: cudnnConvolutionBwdDataAlgoPerfStruct}
  cudnnConvolutionBwdDataAlgoPerfStruct: {hip: miopenConvAlgoPerf_t, form: struct, tagless: true}
  cudnnConvolutionBwdDataPreference_t: {unsupported: *choose-algorithm, cuda_removed: "8.0", proof: none}
  cudnnConvolutionBwdFilterAlgo_t: {unsupported: *choose-algorithm, form: enum}
  cudnnConvolutionBwdFilterAlgoPerf_t: {unsupported: *choose-algorithm, type: cudnnConvolutionBwdFilterAlgoPerfStruct}
  cudnnConvolutionBwdFilterAlgoPerfStruct: {unsupported: *choose-algorithm, form: struct}
  cudnnConvolutionBwdFilterPreference_t: {unsupported: *choose-algorithm, cuda_removed: "8.0", proof: none}
  cudnnConvolutionDescriptor_t: {hip: miopenConvolutionDescriptor_t, type: "cudnnConvolutionStruct *"}
  cudnnConvolutionFwdAlgo_t: {hip: miopenConvFwdAlgorithm_t, form: enum}
  cudnnConvolutionFwdAlgoPerf_t: {hip: miopenConvAlgoPerf_t, type: cudnnConvolutionFwdAlgoPerfStruct}
  cudnnConvolutionFwdAlgoPerfStruct: {hip: miopenConvAlgoPerf_t, form: struct, tagless: true}
  cudnnConvolutionFwdPreference_t: {unsupported: *choose-algorithm, cuda_removed: "8.0", proof: none}
  cudnnConvolutionMode_t: {hip: miopenConvolutionMode_t, form: enum}
  cudnnConvolutionStruct: {unsupported: *choose-algorithm, form: struct}
  cudnnCTCGradMode_t: {unsupported: *miopen-compose, form: enum}
  cudnnCTCLossAlgo_t: {hip: miopenCTCLossAlgo_t, form: enum}
  cudnnCTCLossDescriptor_t: {hip: miopenCTCLossDescriptor_t, type: "cudnnCTCLossStruct *"}
  cudnnCTCLossStruct: {unsupported: *miopen-compose, form: struct}
  cudnnDataType_t: {hip: miopenDataType_t, form: enum}
  cudnnDebug_t: {unsupported: *miopen-compose, type: cudnnDebugStruct}
  cudnnDebugStruct: {unsupported: *miopen-compose, form: struct}
  cudnnDeterminism_t: {unsupported: *miopen-compose, form: enum}
  cudnnDirectionMode_t: {hip: miopenRNNDirectionMode_t, form: enum}
  cudnnDivNormMode_t: {unsupported: *miopen-compose, form: enum}
  cudnnDropoutDescriptor_t: {hip: miopenDropoutDescriptor_t, type: "cudnnDropoutStruct *"}
  cudnnDropoutStruct: {unsupported: *miopen-compose, form: struct}
  cudnnErrQueryMode_t: {unsupported: *miopen-compose, form: enum}
  cudnnFilterDescriptor_t: {hip: miopenTensorDescriptor_t, type: "cudnnFilterStruct *"}
  cudnnFilterStruct: {unsupported: *miopen-describes, form: struct}
  cudnnFoldingDirection_t: {unsupported: *miopen-compose, form: enum}
  cudnnForwardMode_t: {hip: miopenRNNFWDMode_t, form: enum, since: "6.0"}
  cudnnFraction_t: {unsupported: *miopen-compose, type: cudnnFractionStruct}
  cudnnFractionStruct: {unsupported: *miopen-compose, form: struct}
  cudnnFusedOps_t: {unsupported: *miopen-fusion, form: enum}
  cudnnFusedOpsConstParamLabel_t: {unsupported: *miopen-fusion, form: enum}
  cudnnFusedOpsConstParamPack_t: {unsupported: *miopen-fusion, type: "cudnnFusedOpsConstParamStruct *"}
  cudnnFusedOpsConstParamStruct: {unsupported: *miopen-fusion, form: struct}
  cudnnFusedOpsPlan_t: {unsupported: *miopen-fusion, type: "cudnnFusedOpsPlanStruct *"}
  cudnnFusedOpsPlanStruct: {unsupported: *miopen-fusion, form: struct}
  cudnnFusedOpsPointerPlaceHolder_t: {unsupported: *miopen-fusion, form: enum}
  cudnnFusedOpsVariantParamLabel_t: {unsupported: *miopen-fusion, form: enum}
  cudnnFusedOpsVariantParamPack_t: {unsupported: *miopen-fusion, type: "cudnnFusedOpsVariantParamStruct *"}
  cudnnFusedOpsVariantParamStruct: {unsupported: *miopen-fusion, form: struct}
  cudnnGenStatsMode_t: {unsupported: *miopen-compose, form: enum}
  cudnnHandle_t: {hip: miopenHandle_t, type: "cudnnContext *"}
  cudnnIndicesType_t: {hip: miopenIndicesType_t, form: enum}
  cudnnLossNormalizationMode_t: {unsupported: *miopen-compose, form: enum}
  cudnnLRNDescriptor_t: {hip: miopenLRNDescriptor_t, type: "cudnnLRNStruct *"}
  cudnnLRNMode_t: {hip: miopenLRNMode_t, form: enum}
  cudnnLRNStruct: {unsupported: *miopen-compose, form: struct}
  cudnnMathType_t: {unsupported: *miopen-compose, form: enum}
  cudnnMultiHeadAttnWeightKind_t: {unsupported: *composable-kernel, form: enum}
  cudnnNanPropagation_t: {hip: miopenNanPropagation_t, form: enum}
  cudnnNormAlgo_t: {unsupported: *choose-algorithm, form: enum}
  cudnnNormMode_t: {unsupported: *miopen-compose, form: enum}
  cudnnNormOps_t: {unsupported: *miopen-compose, form: enum}
  cudnnOpTensorDescriptor_t: {unsupported: *miopen-compose, type: "cudnnOpTensorStruct *"}
  cudnnOpTensorOp_t: {hip: miopenTensorOp_t, form: enum}
  cudnnOpTensorStruct: {unsupported: *miopen-compose, form: struct}
  cudnnPaddingMode_t: {hip: miopenPaddingMode_t, form: enum}
  cudnnPersistentRNNPlan_t: {unsupported: *miopen-rnn, proof: none}
  cudnnPointwiseMode_t: {hip: miopenPointwiseMode_t, form: enum, since: "6.2"}
  cudnnPoolingDescriptor_t: {hip: miopenPoolingDescriptor_t, type: "cudnnPoolingStruct *"}
  cudnnPoolingMode_t: {hip: miopenPoolingMode_t, form: enum}
  cudnnPoolingStruct: {unsupported: *miopen-compose, form: struct}
  cudnnReduceTensorDescriptor_t: {hip: miopenReduceTensorDescriptor_t, type: "cudnnReduceTensorStruct *"}
  cudnnReduceTensorIndices_t: {hip: miopenReduceTensorIndices_t, form: enum}
  cudnnReduceTensorOp_t: {hip: miopenReduceTensorOp_t, form: enum}
  cudnnReduceTensorStruct: {unsupported: *miopen-compose, form: struct}
  cudnnReorderType_t: {unsupported: *miopen-compose, form: enum}
  cudnnResampleMode_t: {unsupported: *miopen-compose, form: enum}
  cudnnRngDistribution_t: {hip: miopenRngDistribution_t, form: enum, since: "6.2"}
  cudnnRNNAlgo_t: {hip: miopenRNNAlgo_t, form: enum}
  cudnnRNNBiasMode_t: {hip: miopenRNNBiasMode_t, form: enum}
  cudnnRNNClipMode_t: {unsupported: *miopen-rnn, form: enum}
  cudnnRNNDataDescriptor_t: {unsupported: *miopen-rnn, type: "cudnnRNNDataStruct *"}
  cudnnRNNDataLayout_t: {unsupported: *miopen-rnn, form: enum}
  cudnnRNNDataStruct: {unsupported: *miopen-rnn, form: struct}
  cudnnRNNDescriptor_t: {hip: miopenRNNDescriptor_t, type: "cudnnRNNStruct *"}
  cudnnRNNInputMode_t: {hip: miopenRNNInputMode_t, form: enum}
  cudnnRNNMode_t: {hip: miopenRNNMode_t, form: enum}
  cudnnRNNPaddingMode_t: {hip: miopenRNNPaddingMode_t, since: "6.0", cuda_removed: "9.0"}
  cudnnRNNStruct: {unsupported: *miopen-rnn, form: struct}
  cudnnRuntimeTag_t: {unsupported: *miopen-compose, form: struct}
  cudnnSamplerType_t: {unsupported: *miopen-compose, form: enum}
  cudnnSeqDataAxis_t: {unsupported: *composable-kernel, form: enum}
  cudnnSeqDataDescriptor_t: {unsupported: *composable-kernel, type: "cudnnSeqDataStruct *"}
  cudnnSeqDataStruct: {unsupported: *composable-kernel, form: struct}
  cudnnSeverity_t: {unsupported: *miopen-compose, form: enum}
  cudnnSignalMode_t: {unsupported: *miopen-compose, form: enum}
  cudnnSoftmaxAlgorithm_t: {hip: miopenSoftmaxAlgorithm_t, form: enum}
  cudnnSoftmaxMode_t: {hip: miopenSoftmaxMode_t, form: enum}
  cudnnSpatialTransformerDescriptor_t: {unsupported: *miopen-compose, type: "cudnnSpatialTransformerStruct *"}
  cudnnSpatialTransformerStruct: {unsupported: *miopen-compose, form: struct}
  cudnnStatus_t: {hip: miopenStatus_t, form: enum}
  cudnnTensorDescriptor_t: {hip: miopenTensorDescriptor_t, type: "cudnnTensorStruct *"}
  cudnnTensorFormat_t: {hip: miopenTensorLayout_t, form: enum}
  cudnnTensorStruct: {unsupported: *miopen-compose, form: struct}
  cudnnTensorTransformDescriptor_t: {unsupported: *miopen-compose, type: "cudnnTensorTransformStruct *"}
  cudnnTensorTransformStruct: {unsupported: *miopen-compose, form: struct}
  cudnnWgradMode_t: {unsupported: *miopen-compose, form: enum}

constants:
  CUDNN_ADV_MAJOR: {unsupported: &library-version "AMD's library has version numbers of its own; test for the feature, or for HIP_VERSION", value: 9}
  CUDNN_ADV_MINOR: {unsupported: *library-version, value: 12}
  CUDNN_ADV_PATCH: {unsupported: *library-version, value: 0}
  CUDNN_ATTN_DISABLE_PROJ_BIASES: {unsupported: *composable-kernel, value: 0}
  CUDNN_ATTN_ENABLE_PROJ_BIASES: {unsupported: *composable-kernel, value: 2}
  CUDNN_ATTN_QUERYMAP_ALL_TO_ONE: {unsupported: *composable-kernel, value: 0}
  CUDNN_ATTN_QUERYMAP_ONE_TO_ONE: {unsupported: *composable-kernel, value: 1}
  CUDNN_ATTN_WKIND_COUNT: {unsupported: *composable-kernel, value: 8}
  CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_DENOM_FACTOR_MODE: {unsupported: *miopen-graph, type: int, cuda_removed: "9.8", proof: none}
  CUDNN_BN_MIN_EPSILON: {unsupported: *miopen-compose, value: 0.0}
  CUDNN_CNN_MAJOR: {unsupported: *library-version, value: 9}
  CUDNN_CNN_MINOR: {unsupported: *library-version, value: 12}
  CUDNN_CNN_PATCH: {unsupported: *library-version, value: 0}
  CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE: {unsupported: *choose-algorithm, type: int, cuda_removed: "8.0", proof: none}
  CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST: {unsupported: *choose-algorithm, type: int, cuda_removed: "8.0", proof: none}
  CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT: {unsupported: *choose-algorithm, type: int, cuda_removed: "8.0", proof: none}
  CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE: {unsupported: *choose-algorithm, type: int, cuda_removed: "8.0", proof: none}
  CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST: {unsupported: *choose-algorithm, type: int, cuda_removed: "8.0", proof: none}
  CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT: {unsupported: *choose-algorithm, type: int, cuda_removed: "8.0", proof: none}
  CUDNN_CONVOLUTION_FWD_NO_WORKSPACE: {unsupported: *choose-algorithm, type: int, cuda_removed: "8.0", proof: none}
  CUDNN_CONVOLUTION_FWD_PREFER_FASTEST: {unsupported: *choose-algorithm, type: int, cuda_removed: "8.0", proof: none}
  CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT: {unsupported: *choose-algorithm, type: int, cuda_removed: "8.0", proof: none}
  CUDNN_DIM_MAX: {unsupported: *miopen-compose, value: 8}
  CUDNN_GRAPH_MAJOR: {unsupported: *library-version, value: 9}
  CUDNN_GRAPH_MINOR: {unsupported: *library-version, value: 12}
  CUDNN_GRAPH_PATCH: {unsupported: *library-version, value: 0}
  CUDNN_LRN_MAX_N: {unsupported: *miopen-compose, value: 16}
  CUDNN_LRN_MIN_BETA: {unsupported: *miopen-compose, value: 0.01}
  CUDNN_LRN_MIN_K: {unsupported: *miopen-compose, value: 1.0e-05}
  CUDNN_LRN_MIN_N: {unsupported: *miopen-compose, value: 1}
  CUDNN_MAJOR: {unsupported: *library-version, value: 9}
  CUDNN_MAX_DEVICE_VERSION: {unsupported: *library-version, value: 1200}
  CUDNN_MAX_SM_MAJOR_NUMBER: {unsupported: *miopen-compose, value: 12}
  CUDNN_MAX_SM_MINOR_NUMBER: {unsupported: *miopen-compose, value: 0}
  CUDNN_MINOR: {unsupported: *library-version, value: 12}
  CUDNN_OPS_MAJOR: {unsupported: *library-version, value: 9}
  CUDNN_OPS_MINOR: {unsupported: *library-version, value: 12}
  CUDNN_OPS_PATCH: {unsupported: *library-version, value: 0}
  CUDNN_PATCHLEVEL: {unsupported: *library-version, value: 0}
  CUDNN_RNN_PADDED_IO_DISABLED: {hip: miopenRNNIONotPadded, value: 0, since: "6.0"}
  CUDNN_RNN_PADDED_IO_ENABLED: {hip: miopenRNNIOWithPadding, value: 1, since: "6.0"}
  CUDNN_SEQDATA_DIM_COUNT: {unsupported: *composable-kernel, value: 4}
  CUDNN_SEV_ERROR_EN: {unsupported: *miopen-compose, value: 2}
  CUDNN_SEV_INFO_EN: {unsupported: *miopen-compose, value: 8}
  CUDNN_SEV_WARNING_EN: {unsupported: *miopen-compose, value: 4}
  CUDNN_VERSION: {unsupported: *library-version, value: 91200}
  CUDNN_ACTIVATION_SIGMOID: {hip: miopenActivationLOGISTIC, type: cudnnActivationMode_t, value: 0, hip_value: 1}
  CUDNN_ACTIVATION_RELU: {hip: miopenActivationRELU, type: cudnnActivationMode_t, value: 1, hip_value: 3}
  CUDNN_ACTIVATION_TANH: {hip: miopenActivationTANH, type: cudnnActivationMode_t, value: 2}
  CUDNN_ACTIVATION_CLIPPED_RELU: {hip: miopenActivationCLIPPEDRELU, type: cudnnActivationMode_t, value: 3, hip_value: 7}
  CUDNN_ACTIVATION_ELU: {hip: miopenActivationELU, type: cudnnActivationMode_t, value: 4, hip_value: 9}
  CUDNN_ACTIVATION_IDENTITY: {hip: miopenActivationPASTHRU, type: cudnnActivationMode_t, value: 5, hip_value: 0}
  CUDNN_ACTIVATION_SWISH: {unsupported: *miopen-compose, type: cudnnActivationMode_t, value: 6}
  CUDNN_ATTR_POINTWISE_MODE: {hip: MIOPEN_ATTR_POINTWISE_MODE, type: cudnnBackendAttributeName_t, value: 0, since: "6.2"}
  CUDNN_ATTR_POINTWISE_MATH_PREC: {hip: MIOPEN_ATTR_POINTWISE_MATH_PREC, type: cudnnBackendAttributeName_t, value: 1, since: "6.2"}
  CUDNN_ATTR_POINTWISE_NAN_PROPAGATION: {hip: MIOPEN_ATTR_POINTWISE_NAN_PROPAGATION, type: cudnnBackendAttributeName_t, value: 2, since: "6.2"}
  CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP: {hip: MIOPEN_ATTR_POINTWISE_RELU_LOWER_CLIP, type: cudnnBackendAttributeName_t, value: 3, since: "6.2"}
  CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP: {hip: MIOPEN_ATTR_POINTWISE_RELU_UPPER_CLIP, type: cudnnBackendAttributeName_t, value: 4, since: "6.2"}
  CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE: {hip: MIOPEN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE, type: cudnnBackendAttributeName_t, value: 5, since: "6.2"}
  CUDNN_ATTR_POINTWISE_ELU_ALPHA: {hip: MIOPEN_ATTR_POINTWISE_ELU_ALPHA, type: cudnnBackendAttributeName_t, value: 6, since: "6.2"}
  CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA: {hip: MIOPEN_ATTR_POINTWISE_SOFTPLUS_BETA, type: cudnnBackendAttributeName_t, value: 7, since: "6.2"}
  CUDNN_ATTR_POINTWISE_SWISH_BETA: {hip: MIOPEN_ATTR_POINTWISE_SWISH_BETA, type: cudnnBackendAttributeName_t, value: 8, since: "6.2"}
  CUDNN_ATTR_POINTWISE_AXIS: {hip: MIOPEN_ATTR_POINTWISE_AXIS, type: cudnnBackendAttributeName_t, value: 9, since: "6.2"}
  CUDNN_ATTR_CONVOLUTION_COMP_TYPE: {hip: MIOPEN_ATTR_CONVOLUTION_COMP_TYPE, type: cudnnBackendAttributeName_t, value: 100, since: "6.2"}
  CUDNN_ATTR_CONVOLUTION_CONV_MODE: {hip: MIOPEN_ATTR_CONVOLUTION_CONV_MODE, type: cudnnBackendAttributeName_t, value: 101, since: "6.2"}
  CUDNN_ATTR_CONVOLUTION_DILATIONS: {hip: MIOPEN_ATTR_CONVOLUTION_DILATIONS, type: cudnnBackendAttributeName_t, value: 102, since: "6.2"}
  CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES: {hip: MIOPEN_ATTR_CONVOLUTION_FILTER_STRIDES, type: cudnnBackendAttributeName_t, value: 103, since: "6.2"}
  CUDNN_ATTR_CONVOLUTION_POST_PADDINGS: {hip: MIOPEN_ATTR_CONVOLUTION_POST_PADDINGS, type: cudnnBackendAttributeName_t, value: 104, since: "6.2"}
  CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS: {hip: MIOPEN_ATTR_CONVOLUTION_PRE_PADDINGS, type: cudnnBackendAttributeName_t, value: 105, since: "6.2"}
  CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS: {hip: MIOPEN_ATTR_CONVOLUTION_SPATIAL_DIMS, type: cudnnBackendAttributeName_t, value: 106, since: "6.2"}
  CUDNN_ATTR_ENGINEHEUR_MODE: {hip: MIOPEN_ATTR_ENGINEHEUR_MODE, type: cudnnBackendAttributeName_t, value: 200, since: "6.2"}
  CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH: {hip: MIOPEN_ATTR_ENGINEHEUR_OPERATION_GRAPH, type: cudnnBackendAttributeName_t, value: 201, since: "6.2"}
  CUDNN_ATTR_ENGINEHEUR_RESULTS: {hip: MIOPEN_ATTR_ENGINEHEUR_RESULTS, type: cudnnBackendAttributeName_t, value: 202, since: "6.2"}
  CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET: {hip: MIOPEN_ATTR_ENGINEHEUR_SM_COUNT_TARGET, type: cudnnBackendAttributeName_t, value: 203, since: "6.2"}
  CUDNN_ATTR_ENGINEHEUR_DEVICEPROP: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 204}
  CUDNN_ATTR_ENGINECFG_ENGINE: {hip: MIOPEN_ATTR_ENGINECFG_ENGINE, type: cudnnBackendAttributeName_t, value: 300, since: "6.2"}
  CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO: {hip: MIOPEN_ATTR_ENGINECFG_INTERMEDIATE_INFO, type: cudnnBackendAttributeName_t, value: 301, since: "6.2"}
  CUDNN_ATTR_ENGINECFG_KNOB_CHOICES: {hip: MIOPEN_ATTR_ENGINECFG_KNOB_CHOICES, type: cudnnBackendAttributeName_t, value: 302, since: "6.2"}
  CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 303}
  CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 304}
  CUDNN_ATTR_EXECUTION_PLAN_HANDLE: {hip: MIOPEN_ATTR_EXECUTION_PLAN_HANDLE, type: cudnnBackendAttributeName_t, value: 400, since: "6.2"}
  CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG: {hip: MIOPEN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, type: cudnnBackendAttributeName_t, value: 401, since: "6.2"}
  CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE: {hip: MIOPEN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, type: cudnnBackendAttributeName_t, value: 402, since: "6.2"}
  CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS: {hip: MIOPEN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS, type: cudnnBackendAttributeName_t, value: 403, since: "6.2"}
  CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS: {hip: MIOPEN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS, type: cudnnBackendAttributeName_t, value: 404, since: "6.2"}
  CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION: {hip: MIOPEN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION, type: cudnnBackendAttributeName_t, value: 405, since: "6.2"}
  CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 406}
  CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 407}
  CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID: {hip: MIOPEN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID, type: cudnnBackendAttributeName_t, value: 500, since: "6.2"}
  CUDNN_ATTR_INTERMEDIATE_INFO_SIZE: {hip: MIOPEN_ATTR_INTERMEDIATE_INFO_SIZE, type: cudnnBackendAttributeName_t, value: 501, since: "6.2"}
  CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS: {hip: MIOPEN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS, type: cudnnBackendAttributeName_t, value: 502, since: "6.2"}
  CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES: {hip: MIOPEN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES, type: cudnnBackendAttributeName_t, value: 503, since: "6.2"}
  CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE: {hip: MIOPEN_ATTR_KNOB_CHOICE_KNOB_TYPE, type: cudnnBackendAttributeName_t, value: 600, since: "6.2"}
  CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE: {hip: MIOPEN_ATTR_KNOB_CHOICE_KNOB_VALUE, type: cudnnBackendAttributeName_t, value: 601, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA, type: cudnnBackendAttributeName_t, value: 700, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA, type: cudnnBackendAttributeName_t, value: 701, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, type: cudnnBackendAttributeName_t, value: 702, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, type: cudnnBackendAttributeName_t, value: 703, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_FORWARD_X, type: cudnnBackendAttributeName_t, value: 704, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y, type: cudnnBackendAttributeName_t, value: 705, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA, type: cudnnBackendAttributeName_t, value: 706, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA, type: cudnnBackendAttributeName_t, value: 707, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC, type: cudnnBackendAttributeName_t, value: 708, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W, type: cudnnBackendAttributeName_t, value: 709, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX, type: cudnnBackendAttributeName_t, value: 710, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY, type: cudnnBackendAttributeName_t, value: 711, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA, type: cudnnBackendAttributeName_t, value: 712, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA, type: cudnnBackendAttributeName_t, value: 713, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC, type: cudnnBackendAttributeName_t, value: 714, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW, type: cudnnBackendAttributeName_t, value: 715, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X, type: cudnnBackendAttributeName_t, value: 716, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY: {hip: MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY, type: cudnnBackendAttributeName_t, value: 717, since: "6.2"}
  CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR: {hip: MIOPEN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, type: cudnnBackendAttributeName_t, value: 750, since: "6.2"}
  CUDNN_ATTR_OPERATION_POINTWISE_XDESC: {hip: MIOPEN_ATTR_OPERATION_POINTWISE_XDESC, type: cudnnBackendAttributeName_t, value: 751, since: "6.2"}
  CUDNN_ATTR_OPERATION_POINTWISE_BDESC: {hip: MIOPEN_ATTR_OPERATION_POINTWISE_BDESC, type: cudnnBackendAttributeName_t, value: 752, since: "6.2"}
  CUDNN_ATTR_OPERATION_POINTWISE_YDESC: {hip: MIOPEN_ATTR_OPERATION_POINTWISE_YDESC, type: cudnnBackendAttributeName_t, value: 753, since: "6.2"}
  CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1: {hip: MIOPEN_ATTR_OPERATION_POINTWISE_ALPHA1, type: cudnnBackendAttributeName_t, value: 754, since: "6.2"}
  CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2: {hip: MIOPEN_ATTR_OPERATION_POINTWISE_ALPHA2, type: cudnnBackendAttributeName_t, value: 755, since: "6.2"}
  CUDNN_ATTR_OPERATION_POINTWISE_DXDESC: {hip: MIOPEN_ATTR_OPERATION_POINTWISE_DXDESC, type: cudnnBackendAttributeName_t, value: 756, since: "6.2"}
  CUDNN_ATTR_OPERATION_POINTWISE_DYDESC: {hip: MIOPEN_ATTR_OPERATION_POINTWISE_DYDESC, type: cudnnBackendAttributeName_t, value: 757, since: "6.2"}
  CUDNN_ATTR_OPERATION_POINTWISE_TDESC: {hip: MIOPEN_ATTR_OPERATION_POINTWISE_TDESC, type: cudnnBackendAttributeName_t, value: 758, since: "6.2"}
  CUDNN_ATTR_OPERATION_GENSTATS_MODE: {hip: MIOPEN_ATTR_OPERATION_GENSTATS_MODE, type: cudnnBackendAttributeName_t, value: 770, since: "6.2"}
  CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC: {hip: MIOPEN_ATTR_OPERATION_GENSTATS_MATH_PREC, type: cudnnBackendAttributeName_t, value: 771, since: "6.2"}
  CUDNN_ATTR_OPERATION_GENSTATS_XDESC: {hip: MIOPEN_ATTR_OPERATION_GENSTATS_XDESC, type: cudnnBackendAttributeName_t, value: 772, since: "6.2"}
  CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC: {hip: MIOPEN_ATTR_OPERATION_GENSTATS_SUMDESC, type: cudnnBackendAttributeName_t, value: 773, since: "6.2"}
  CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC: {hip: MIOPEN_ATTR_OPERATION_GENSTATS_SQSUMDESC, type: cudnnBackendAttributeName_t, value: 774, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE, type: cudnnBackendAttributeName_t, value: 780, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC, type: cudnnBackendAttributeName_t, value: 781, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC, type: cudnnBackendAttributeName_t, value: 782, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC, type: cudnnBackendAttributeName_t, value: 783, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC, type: cudnnBackendAttributeName_t, value: 784, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC, type: cudnnBackendAttributeName_t, value: 785, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC, type: cudnnBackendAttributeName_t, value: 786, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC, type: cudnnBackendAttributeName_t, value: 787, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC, type: cudnnBackendAttributeName_t, value: 788, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC, type: cudnnBackendAttributeName_t, value: 789, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC, type: cudnnBackendAttributeName_t, value: 790, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC, type: cudnnBackendAttributeName_t, value: 791, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC, type: cudnnBackendAttributeName_t, value: 792, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC, type: cudnnBackendAttributeName_t, value: 793, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC, type: cudnnBackendAttributeName_t, value: 794, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC, type: cudnnBackendAttributeName_t, value: 795, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC, type: cudnnBackendAttributeName_t, value: 796, since: "6.2"}
  CUDNN_ATTR_OPERATIONGRAPH_HANDLE: {hip: MIOPEN_ATTR_OPERATIONGRAPH_HANDLE, type: cudnnBackendAttributeName_t, value: 800, since: "6.2"}
  CUDNN_ATTR_OPERATIONGRAPH_OPS: {hip: MIOPEN_ATTR_OPERATIONGRAPH_OPS, type: cudnnBackendAttributeName_t, value: 801, since: "6.2"}
  CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT: {hip: MIOPEN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT, type: cudnnBackendAttributeName_t, value: 802, since: "6.2"}
  CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 803}
  CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 804}
  CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT: {hip: MIOPEN_ATTR_TENSOR_BYTE_ALIGNMENT, type: cudnnBackendAttributeName_t, value: 900, since: "6.2"}
  CUDNN_ATTR_TENSOR_DATA_TYPE: {hip: MIOPEN_ATTR_TENSOR_DATA_TYPE, type: cudnnBackendAttributeName_t, value: 901, since: "6.2"}
  CUDNN_ATTR_TENSOR_DIMENSIONS: {hip: MIOPEN_ATTR_TENSOR_DIMENSIONS, type: cudnnBackendAttributeName_t, value: 902, since: "6.2"}
  CUDNN_ATTR_TENSOR_STRIDES: {hip: MIOPEN_ATTR_TENSOR_STRIDES, type: cudnnBackendAttributeName_t, value: 903, since: "6.2"}
  CUDNN_ATTR_TENSOR_VECTOR_COUNT: {hip: MIOPEN_ATTR_TENSOR_VECTOR_COUNT, type: cudnnBackendAttributeName_t, value: 904, since: "6.2"}
  CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION: {hip: MIOPEN_ATTR_TENSOR_VECTORIZED_DIMENSION, type: cudnnBackendAttributeName_t, value: 905, since: "6.2"}
  CUDNN_ATTR_TENSOR_UNIQUE_ID: {hip: MIOPEN_ATTR_TENSOR_UNIQUE_ID, type: cudnnBackendAttributeName_t, value: 906, since: "6.2"}
  CUDNN_ATTR_TENSOR_IS_VIRTUAL: {hip: MIOPEN_ATTR_TENSOR_IS_VIRTUAL, type: cudnnBackendAttributeName_t, value: 907, since: "6.2"}
  CUDNN_ATTR_TENSOR_IS_BY_VALUE: {hip: MIOPEN_ATTR_TENSOR_IS_BY_VALUE, type: cudnnBackendAttributeName_t, value: 908, since: "6.2"}
  CUDNN_ATTR_TENSOR_REORDERING_MODE: {hip: MIOPEN_ATTR_TENSOR_REORDERING_MODE, type: cudnnBackendAttributeName_t, value: 909, since: "6.2"}
  CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC: {hip: MIOPEN_ATTR_TENSOR_RAGGED_OFFSET_DESC, type: cudnnBackendAttributeName_t, value: 913, hip_value: 910, since: "6.2"}
  CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS: {hip: MIOPEN_ATTR_VARIANT_PACK_UNIQUE_IDS, type: cudnnBackendAttributeName_t, value: 1000, since: "6.2"}
  CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS: {hip: MIOPEN_ATTR_VARIANT_PACK_DATA_POINTERS, type: cudnnBackendAttributeName_t, value: 1001, since: "6.2"}
  CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES: {hip: MIOPEN_ATTR_VARIANT_PACK_INTERMEDIATES, type: cudnnBackendAttributeName_t, value: 1002, since: "6.2"}
  CUDNN_ATTR_VARIANT_PACK_WORKSPACE: {hip: MIOPEN_ATTR_VARIANT_PACK_WORKSPACE, type: cudnnBackendAttributeName_t, value: 1003, since: "6.2"}
  CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID: {hip: MIOPEN_ATTR_LAYOUT_INFO_TENSOR_UID, type: cudnnBackendAttributeName_t, value: 1100, since: "6.2"}
  CUDNN_ATTR_LAYOUT_INFO_TYPES: {hip: MIOPEN_ATTR_LAYOUT_INFO_TYPES, type: cudnnBackendAttributeName_t, value: 1101, since: "6.2"}
  CUDNN_ATTR_KNOB_INFO_TYPE: {hip: MIOPEN_ATTR_KNOB_INFO_TYPE, type: cudnnBackendAttributeName_t, value: 1200, since: "6.2"}
  CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE: {hip: MIOPEN_ATTR_KNOB_INFO_MAXIMUM_VALUE, type: cudnnBackendAttributeName_t, value: 1201, since: "6.2"}
  CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE: {hip: MIOPEN_ATTR_KNOB_INFO_MINIMUM_VALUE, type: cudnnBackendAttributeName_t, value: 1202, since: "6.2"}
  CUDNN_ATTR_KNOB_INFO_STRIDE: {hip: MIOPEN_ATTR_KNOB_INFO_STRIDE, type: cudnnBackendAttributeName_t, value: 1203, since: "6.2"}
  CUDNN_ATTR_ENGINE_OPERATION_GRAPH: {hip: MIOPEN_ATTR_ENGINE_OPERATION_GRAPH, type: cudnnBackendAttributeName_t, value: 1300, since: "6.2"}
  CUDNN_ATTR_ENGINE_GLOBAL_INDEX: {hip: MIOPEN_ATTR_ENGINE_GLOBAL_INDEX, type: cudnnBackendAttributeName_t, value: 1301, since: "6.2"}
  CUDNN_ATTR_ENGINE_KNOB_INFO: {hip: MIOPEN_ATTR_ENGINE_KNOB_INFO, type: cudnnBackendAttributeName_t, value: 1302, since: "6.2"}
  CUDNN_ATTR_ENGINE_NUMERICAL_NOTE: {hip: MIOPEN_ATTR_ENGINE_NUMERICAL_NOTE, type: cudnnBackendAttributeName_t, value: 1303, since: "6.2"}
  CUDNN_ATTR_ENGINE_LAYOUT_INFO: {hip: MIOPEN_ATTR_ENGINE_LAYOUT_INFO, type: cudnnBackendAttributeName_t, value: 1304, since: "6.2"}
  CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE: {hip: MIOPEN_ATTR_ENGINE_BEHAVIOR_NOTE, type: cudnnBackendAttributeName_t, value: 1305, since: "6.2"}
  CUDNN_ATTR_ENGINE_SM_COUNT_TARGET: {hip: MIOPEN_ATTR_ENGINE_SM_COUNT_TARGET, type: cudnnBackendAttributeName_t, value: 1306, since: "6.2"}
  CUDNN_ATTR_ENGINE_DEVICEPROP: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 1307}
  CUDNN_ATTR_MATMUL_COMP_TYPE: {hip: MIOPEN_ATTR_MATMUL_COMP_TYPE, type: cudnnBackendAttributeName_t, value: 1500, since: "6.2"}
  CUDNN_ATTR_MATMUL_PADDING_VALUE: {hip: MIOPEN_ATTR_MATMUL_PADDING_VALUE, type: cudnnBackendAttributeName_t, value: 1503, hip_value: 1501, since: "6.2"}
  CUDNN_ATTR_OPERATION_MATMUL_ADESC: {hip: MIOPEN_ATTR_OPERATION_MATMUL_ADESC, type: cudnnBackendAttributeName_t, value: 1520, since: "6.2"}
  CUDNN_ATTR_OPERATION_MATMUL_BDESC: {hip: MIOPEN_ATTR_OPERATION_MATMUL_BDESC, type: cudnnBackendAttributeName_t, value: 1521, since: "6.2"}
  CUDNN_ATTR_OPERATION_MATMUL_CDESC: {hip: MIOPEN_ATTR_OPERATION_MATMUL_CDESC, type: cudnnBackendAttributeName_t, value: 1522, since: "6.2"}
  CUDNN_ATTR_OPERATION_MATMUL_DESC: {hip: MIOPEN_ATTR_OPERATION_MATMUL_DESC, type: cudnnBackendAttributeName_t, value: 1523, since: "6.2"}
  CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT: {hip: MIOPEN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT, type: cudnnBackendAttributeName_t, value: 1524, since: "6.2"}
  CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC: {hip: MIOPEN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC, type: cudnnBackendAttributeName_t, value: 1525, since: "6.2"}
  CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC: {hip: MIOPEN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC, type: cudnnBackendAttributeName_t, value: 1526, since: "6.2"}
  CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC: {hip: MIOPEN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC, type: cudnnBackendAttributeName_t, value: 1527, since: "6.2"}
  CUDNN_ATTR_REDUCTION_OPERATOR: {hip: MIOPEN_ATTR_REDUCTION_OPERATOR, type: cudnnBackendAttributeName_t, value: 1600, since: "6.2"}
  CUDNN_ATTR_REDUCTION_COMP_TYPE: {hip: MIOPEN_ATTR_REDUCTION_COMP_TYPE, type: cudnnBackendAttributeName_t, value: 1601, since: "6.2"}
  CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 1602}
  CUDNN_ATTR_OPERATION_REDUCTION_XDESC: {hip: MIOPEN_ATTR_OPERATION_REDUCTION_XDESC, type: cudnnBackendAttributeName_t, value: 1610, since: "6.2"}
  CUDNN_ATTR_OPERATION_REDUCTION_YDESC: {hip: MIOPEN_ATTR_OPERATION_REDUCTION_YDESC, type: cudnnBackendAttributeName_t, value: 1611, since: "6.2"}
  CUDNN_ATTR_OPERATION_REDUCTION_DESC: {hip: MIOPEN_ATTR_OPERATION_REDUCTION_DESC, type: cudnnBackendAttributeName_t, value: 1612, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC: {hip: MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC, type: cudnnBackendAttributeName_t, value: 1620, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC, type: cudnnBackendAttributeName_t, value: 1621, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC, type: cudnnBackendAttributeName_t, value: 1622, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC, type: cudnnBackendAttributeName_t, value: 1623, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC, type: cudnnBackendAttributeName_t, value: 1624, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC, type: cudnnBackendAttributeName_t, value: 1625, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC, type: cudnnBackendAttributeName_t, value: 1626, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC, type: cudnnBackendAttributeName_t, value: 1627, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC, type: cudnnBackendAttributeName_t, value: 1628, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC: {hip: MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC, type: cudnnBackendAttributeName_t, value: 1629, since: "6.2"}
  CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS: {hip: MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS, type: cudnnBackendAttributeName_t, value: 1630, since: "6.2"}
  CUDNN_ATTR_RESAMPLE_MODE: {hip: MIOPEN_ATTR_RESAMPLE_MODE, type: cudnnBackendAttributeName_t, value: 1700, since: "6.2"}
  CUDNN_ATTR_RESAMPLE_COMP_TYPE: {hip: MIOPEN_ATTR_RESAMPLE_COMP_TYPE, type: cudnnBackendAttributeName_t, value: 1701, since: "6.2"}
  CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS: {hip: MIOPEN_ATTR_RESAMPLE_SPATIAL_DIMS, type: cudnnBackendAttributeName_t, value: 1702, since: "6.2"}
  CUDNN_ATTR_RESAMPLE_POST_PADDINGS: {hip: MIOPEN_ATTR_RESAMPLE_POST_PADDINGS, type: cudnnBackendAttributeName_t, value: 1703, since: "6.2"}
  CUDNN_ATTR_RESAMPLE_PRE_PADDINGS: {hip: MIOPEN_ATTR_RESAMPLE_PRE_PADDINGS, type: cudnnBackendAttributeName_t, value: 1704, since: "6.2"}
  CUDNN_ATTR_RESAMPLE_STRIDES: {hip: MIOPEN_ATTR_RESAMPLE_STRIDES, type: cudnnBackendAttributeName_t, value: 1705, since: "6.2"}
  CUDNN_ATTR_RESAMPLE_WINDOW_DIMS: {hip: MIOPEN_ATTR_RESAMPLE_WINDOW_DIMS, type: cudnnBackendAttributeName_t, value: 1706, since: "6.2"}
  CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION: {hip: MIOPEN_ATTR_RESAMPLE_NAN_PROPAGATION, type: cudnnBackendAttributeName_t, value: 1707, since: "6.2"}
  CUDNN_ATTR_RESAMPLE_PADDING_MODE: {hip: MIOPEN_ATTR_RESAMPLE_PADDING_MODE, type: cudnnBackendAttributeName_t, value: 1708, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_FWD_XDESC, type: cudnnBackendAttributeName_t, value: 1710, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_FWD_YDESC, type: cudnnBackendAttributeName_t, value: 1711, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC, type: cudnnBackendAttributeName_t, value: 1712, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA, type: cudnnBackendAttributeName_t, value: 1713, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_FWD_BETA, type: cudnnBackendAttributeName_t, value: 1714, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_FWD_DESC, type: cudnnBackendAttributeName_t, value: 1716, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC, type: cudnnBackendAttributeName_t, value: 1720, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC, type: cudnnBackendAttributeName_t, value: 1721, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC, type: cudnnBackendAttributeName_t, value: 1722, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA, type: cudnnBackendAttributeName_t, value: 1723, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_BETA, type: cudnnBackendAttributeName_t, value: 1724, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_DESC, type: cudnnBackendAttributeName_t, value: 1725, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_XDESC, type: cudnnBackendAttributeName_t, value: 1726, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC: {hip: MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_YDESC, type: cudnnBackendAttributeName_t, value: 1727, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONCAT_AXIS: {hip: MIOPEN_ATTR_OPERATION_CONCAT_AXIS, type: cudnnBackendAttributeName_t, value: 1800, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS: {hip: MIOPEN_ATTR_OPERATION_CONCAT_INPUT_DESCS, type: cudnnBackendAttributeName_t, value: 1801, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX: {hip: MIOPEN_ATTR_OPERATION_CONCAT_INPLACE_INDEX, type: cudnnBackendAttributeName_t, value: 1802, since: "6.2"}
  CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC: {hip: MIOPEN_ATTR_OPERATION_CONCAT_OUTPUT_DESC, type: cudnnBackendAttributeName_t, value: 1803, since: "6.2"}
  CUDNN_ATTR_OPERATION_SIGNAL_MODE: {hip: MIOPEN_ATTR_OPERATION_SIGNAL_MODE, type: cudnnBackendAttributeName_t, value: 1900, since: "6.2"}
  CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC: {hip: MIOPEN_ATTR_OPERATION_SIGNAL_FLAGDESC, type: cudnnBackendAttributeName_t, value: 1901, since: "6.2"}
  CUDNN_ATTR_OPERATION_SIGNAL_VALUE: {hip: MIOPEN_ATTR_OPERATION_SIGNAL_VALUE, type: cudnnBackendAttributeName_t, value: 1902, since: "6.2"}
  CUDNN_ATTR_OPERATION_SIGNAL_XDESC: {hip: MIOPEN_ATTR_OPERATION_SIGNAL_XDESC, type: cudnnBackendAttributeName_t, value: 1903, since: "6.2"}
  CUDNN_ATTR_OPERATION_SIGNAL_YDESC: {hip: MIOPEN_ATTR_OPERATION_SIGNAL_YDESC, type: cudnnBackendAttributeName_t, value: 1904, since: "6.2"}
  CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 1950}
  CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 1951}
  CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 1952}
  CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 1953}
  CUDNN_ATTR_OPERATION_NORM_FWD_MODE: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_MODE, type: cudnnBackendAttributeName_t, value: 2000, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_PHASE: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_PHASE, type: cudnnBackendAttributeName_t, value: 2001, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_XDESC: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_XDESC, type: cudnnBackendAttributeName_t, value: 2002, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_MEAN_DESC, type: cudnnBackendAttributeName_t, value: 2003, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC, type: cudnnBackendAttributeName_t, value: 2004, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_SCALE_DESC, type: cudnnBackendAttributeName_t, value: 2005, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_BIAS_DESC, type: cudnnBackendAttributeName_t, value: 2006, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC, type: cudnnBackendAttributeName_t, value: 2007, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC, type: cudnnBackendAttributeName_t, value: 2008, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC, type: cudnnBackendAttributeName_t, value: 2009, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC, type: cudnnBackendAttributeName_t, value: 2010, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC, type: cudnnBackendAttributeName_t, value: 2011, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC, type: cudnnBackendAttributeName_t, value: 2012, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_YDESC: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_YDESC, type: cudnnBackendAttributeName_t, value: 2013, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS: {hip: MIOPEN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS, type: cudnnBackendAttributeName_t, value: 2014, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_BWD_MODE: {hip: MIOPEN_ATTR_OPERATION_NORM_BWD_MODE, type: cudnnBackendAttributeName_t, value: 2100, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_BWD_XDESC: {hip: MIOPEN_ATTR_OPERATION_NORM_BWD_XDESC, type: cudnnBackendAttributeName_t, value: 2101, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_BWD_MEAN_DESC, type: cudnnBackendAttributeName_t, value: 2102, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC, type: cudnnBackendAttributeName_t, value: 2103, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC: {hip: MIOPEN_ATTR_OPERATION_NORM_BWD_DYDESC, type: cudnnBackendAttributeName_t, value: 2104, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_BWD_SCALE_DESC, type: cudnnBackendAttributeName_t, value: 2105, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC, type: cudnnBackendAttributeName_t, value: 2106, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC, type: cudnnBackendAttributeName_t, value: 2107, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC: {hip: MIOPEN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC, type: cudnnBackendAttributeName_t, value: 2108, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC: {hip: MIOPEN_ATTR_OPERATION_NORM_BWD_DXDESC, type: cudnnBackendAttributeName_t, value: 2109, since: "6.2"}
  CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS: {hip: MIOPEN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS, type: cudnnBackendAttributeName_t, value: 2110, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESHAPE_XDESC: {hip: MIOPEN_ATTR_OPERATION_RESHAPE_XDESC, type: cudnnBackendAttributeName_t, value: 2200, since: "6.2"}
  CUDNN_ATTR_OPERATION_RESHAPE_YDESC: {hip: MIOPEN_ATTR_OPERATION_RESHAPE_YDESC, type: cudnnBackendAttributeName_t, value: 2201, since: "6.2"}
  CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2250}
  CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2251}
  CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2252}
  CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2253}
  CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2254}
  CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2255}
  CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2256}
  CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2270}
  CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2271}
  CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2272}
  CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2273}
  CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2274}
  CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2275}
  CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2276}
  CUDNN_ATTR_RNG_DISTRIBUTION: {hip: MIOPEN_ATTR_RNG_DISTRIBUTION, type: cudnnBackendAttributeName_t, value: 2300, since: "6.2"}
  CUDNN_ATTR_RNG_NORMAL_DIST_MEAN: {hip: MIOPEN_ATTR_RNG_NORMAL_DIST_MEAN, type: cudnnBackendAttributeName_t, value: 2301, since: "6.2"}
  CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION: {hip: MIOPEN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION, type: cudnnBackendAttributeName_t, value: 2302, since: "6.2"}
  CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM: {hip: MIOPEN_ATTR_RNG_UNIFORM_DIST_MAXIMUM, type: cudnnBackendAttributeName_t, value: 2303, since: "6.2"}
  CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM: {hip: MIOPEN_ATTR_RNG_UNIFORM_DIST_MINIMUM, type: cudnnBackendAttributeName_t, value: 2304, since: "6.2"}
  CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY: {hip: MIOPEN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY, type: cudnnBackendAttributeName_t, value: 2305, since: "6.2"}
  CUDNN_ATTR_OPERATION_RNG_YDESC: {hip: MIOPEN_ATTR_OPERATION_RNG_YDESC, type: cudnnBackendAttributeName_t, value: 2310, since: "6.2"}
  CUDNN_ATTR_OPERATION_RNG_SEED: {hip: MIOPEN_ATTR_OPERATION_RNG_SEED, type: cudnnBackendAttributeName_t, value: 2311, since: "6.2"}
  CUDNN_ATTR_OPERATION_RNG_DESC: {hip: MIOPEN_ATTR_OPERATION_RNG_DESC, type: cudnnBackendAttributeName_t, value: 2312, since: "6.2"}
  CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC: {hip: MIOPEN_ATTR_OPERATION_RNG_OFFSET_DESC, type: cudnnBackendAttributeName_t, value: 2313, since: "6.2"}
  CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2400}
  CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2401}
  CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2402}
  CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2500}
  CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2501}
  CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2502}
  CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2503}
  CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2504}
  CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2600}
  CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2601}
  CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2602}
  CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2603}
  CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2604}
  CUDNN_ATTR_DEVICEPROP_DEVICE_ID: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2700}
  CUDNN_ATTR_DEVICEPROP_HANDLE: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2701}
  CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION: {unsupported: *miopen-graph, type: cudnnBackendAttributeName_t, value: 2702}
  CUDNN_TYPE_HANDLE: {hip: MIOPEN_TYPE_HANDLE, type: cudnnBackendAttributeType_t, value: 0, since: "6.2"}
  CUDNN_TYPE_DATA_TYPE: {hip: MIOPEN_TYPE_DATA_TYPE, type: cudnnBackendAttributeType_t, value: 1, since: "6.2"}
  CUDNN_TYPE_BOOLEAN: {hip: MIOPEN_TYPE_BOOLEAN, type: cudnnBackendAttributeType_t, value: 2, since: "6.2"}
  CUDNN_TYPE_INT64: {hip: MIOPEN_TYPE_INT64, type: cudnnBackendAttributeType_t, value: 3, since: "6.2"}
  CUDNN_TYPE_FLOAT: {hip: MIOPEN_TYPE_FLOAT, type: cudnnBackendAttributeType_t, value: 4, since: "6.2"}
  CUDNN_TYPE_DOUBLE: {hip: MIOPEN_TYPE_DOUBLE, type: cudnnBackendAttributeType_t, value: 5, since: "6.2"}
  CUDNN_TYPE_VOID_PTR: {hip: MIOPEN_TYPE_VOID_PTR, type: cudnnBackendAttributeType_t, value: 6, since: "6.2"}
  CUDNN_TYPE_CONVOLUTION_MODE: {hip: MIOPEN_TYPE_CONVOLUTION_MODE, type: cudnnBackendAttributeType_t, value: 7, since: "6.2"}
  CUDNN_TYPE_HEUR_MODE: {hip: MIOPEN_TYPE_HEUR_MODE, type: cudnnBackendAttributeType_t, value: 8, since: "6.2"}
  CUDNN_TYPE_KNOB_TYPE: {hip: MIOPEN_TYPE_KNOB_TYPE, type: cudnnBackendAttributeType_t, value: 9, since: "6.2"}
  CUDNN_TYPE_NAN_PROPOGATION: {hip: MIOPEN_TYPE_NAN_PROPOGATION, type: cudnnBackendAttributeType_t, value: 10, since: "6.2"}
  CUDNN_TYPE_NUMERICAL_NOTE: {hip: MIOPEN_TYPE_NUMERICAL_NOTE, type: cudnnBackendAttributeType_t, value: 11, since: "6.2"}
  CUDNN_TYPE_LAYOUT_TYPE: {hip: MIOPEN_TYPE_LAYOUT_TYPE, type: cudnnBackendAttributeType_t, value: 12, since: "6.2"}
  CUDNN_TYPE_ATTRIB_NAME: {hip: MIOPEN_TYPE_ATTRIB_NAME, type: cudnnBackendAttributeType_t, value: 13, since: "6.2"}
  CUDNN_TYPE_POINTWISE_MODE: {hip: MIOPEN_TYPE_POINTWISE_MODE, type: cudnnBackendAttributeType_t, value: 14, since: "6.2"}
  CUDNN_TYPE_BACKEND_DESCRIPTOR: {hip: MIOPEN_TYPE_BACKEND_DESCRIPTOR, type: cudnnBackendAttributeType_t, value: 15, since: "6.2"}
  CUDNN_TYPE_GENSTATS_MODE: {hip: MIOPEN_TYPE_GENSTATS_MODE, type: cudnnBackendAttributeType_t, value: 16, since: "6.2"}
  CUDNN_TYPE_BN_FINALIZE_STATS_MODE: {hip: MIOPEN_TYPE_BN_FINALIZE_STATS_MODE, type: cudnnBackendAttributeType_t, value: 17, since: "6.2"}
  CUDNN_TYPE_REDUCTION_OPERATOR_TYPE: {hip: MIOPEN_TYPE_REDUCTION_OPERATOR_TYPE, type: cudnnBackendAttributeType_t, value: 18, since: "6.2"}
  CUDNN_TYPE_BEHAVIOR_NOTE: {hip: MIOPEN_TYPE_BEHAVIOR_NOTE, type: cudnnBackendAttributeType_t, value: 19, since: "6.2"}
  CUDNN_TYPE_TENSOR_REORDERING_MODE: {hip: MIOPEN_TYPE_TENSOR_REORDERING_MODE, type: cudnnBackendAttributeType_t, value: 20, since: "6.2"}
  CUDNN_TYPE_RESAMPLE_MODE: {hip: MIOPEN_TYPE_RESAMPLE_MODE, type: cudnnBackendAttributeType_t, value: 21, since: "6.2"}
  CUDNN_TYPE_PADDING_MODE: {hip: MIOPEN_TYPE_PADDING_MODE, type: cudnnBackendAttributeType_t, value: 22, since: "6.2"}
  CUDNN_TYPE_INT32: {hip: MIOPEN_TYPE_INT32, type: cudnnBackendAttributeType_t, value: 23, since: "6.2"}
  CUDNN_TYPE_CHAR: {hip: MIOPEN_TYPE_CHAR, type: cudnnBackendAttributeType_t, value: 24, since: "6.2"}
  CUDNN_TYPE_SIGNAL_MODE: {hip: MIOPEN_TYPE_SIGNAL_MODE, type: cudnnBackendAttributeType_t, value: 25, since: "6.2"}
  CUDNN_TYPE_FRACTION: {hip: MIOPEN_TYPE_FRACTION, type: cudnnBackendAttributeType_t, value: 26, since: "6.2"}
  CUDNN_TYPE_NORM_MODE: {hip: MIOPEN_TYPE_NORM_MODE, type: cudnnBackendAttributeType_t, value: 27, since: "6.2"}
  CUDNN_TYPE_NORM_FWD_PHASE: {hip: MIOPEN_TYPE_NORM_FWD_PHASE, type: cudnnBackendAttributeType_t, value: 28, since: "6.2"}
  CUDNN_TYPE_RNG_DISTRIBUTION: {hip: MIOPEN_TYPE_RNG_DISTRIBUTION, type: cudnnBackendAttributeType_t, value: 29, since: "6.2"}
  CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION: {unsupported: *miopen-graph, type: cudnnBackendBehaviorNote_t, value: 0}
  CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER: {unsupported: *miopen-graph, type: cudnnBackendBehaviorNote_t, value: 1}
  CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER: {unsupported: *miopen-graph, type: cudnnBackendBehaviorNote_t, value: 2}
  CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API: {unsupported: *miopen-graph, type: cudnnBackendBehaviorNote_t, value: 3}
  CUDNN_BEHAVIOR_NOTE_TYPE_COUNT: {unsupported: *miopen-graph, type: cudnnBackendBehaviorNote_t, value: 4}
  CUDNN_BACKEND_POINTWISE_DESCRIPTOR: {hip: MIOPEN_BACKEND_POINTWISE_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 0, hip_value: 26, since: "6.2"}
  CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR: {hip: MIOPEN_BACKEND_CONVOLUTION_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 1, hip_value: 0, since: "6.2"}
  CUDNN_BACKEND_ENGINE_DESCRIPTOR: {hip: MIOPEN_BACKEND_ENGINE_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 2, hip_value: 1, since: "6.2"}
  CUDNN_BACKEND_ENGINECFG_DESCRIPTOR: {hip: MIOPEN_BACKEND_ENGINECFG_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 3, hip_value: 2, since: "6.2"}
  CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR: {hip: MIOPEN_BACKEND_ENGINEHEUR_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 4, hip_value: 3, since: "6.2"}
  CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: {hip: MIOPEN_BACKEND_EXECUTION_PLAN_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 5, hip_value: 4, since: "6.2"}
  CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR: {hip: MIOPEN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 6, hip_value: 5, since: "6.2"}
  CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR: {hip: MIOPEN_BACKEND_KNOB_CHOICE_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 7, hip_value: 6, since: "6.2"}
  CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR: {hip: MIOPEN_BACKEND_KNOB_INFO_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 8, hip_value: 7, since: "6.2"}
  CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR: {hip: MIOPEN_BACKEND_LAYOUT_INFO_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 9, hip_value: 8, since: "6.2"}
  CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 10, hip_value: 13, since: "6.2"}
  CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 11, hip_value: 12, since: "6.2"}
  CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 12, hip_value: 11, since: "6.2"}
  CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 13, hip_value: 18, since: "6.2"}
  CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 14, since: "6.2"}
  CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATIONGRAPH_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 15, hip_value: 25, since: "6.2"}
  CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR: {hip: MIOPEN_BACKEND_VARIANT_PACK_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 16, hip_value: 31, since: "6.2"}
  CUDNN_BACKEND_TENSOR_DESCRIPTOR: {hip: MIOPEN_BACKEND_TENSOR_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 17, hip_value: 30, since: "6.2"}
  CUDNN_BACKEND_MATMUL_DESCRIPTOR: {hip: MIOPEN_BACKEND_MATMUL_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 18, hip_value: 9, since: "6.2"}
  CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_MATMUL_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 19, hip_value: 15, since: "6.2"}
  CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR: {unsupported: *miopen-graph, type: cudnnBackendDescriptorType_t, value: 20}
  CUDNN_BACKEND_REDUCTION_DESCRIPTOR: {hip: MIOPEN_BACKEND_REDUCTION_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 21, hip_value: 27, since: "6.2"}
  CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 22, hip_value: 19, since: "6.2"}
  CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR: {unsupported: *miopen-graph, type: cudnnBackendDescriptorType_t, value: 23}
  CUDNN_BACKEND_RESAMPLE_DESCRIPTOR: {hip: MIOPEN_BACKEND_RESAMPLE_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 24, hip_value: 28, since: "6.2"}
  CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 25, hip_value: 21, since: "6.2"}
  CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 26, hip_value: 20, since: "6.2"}
  CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_CONCAT_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 27, hip_value: 10, since: "6.2"}
  CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 28, hip_value: 24, since: "6.2"}
  CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 29, hip_value: 17, since: "6.2"}
  CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 30, hip_value: 16, since: "6.2"}
  CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 31, hip_value: 22, since: "6.3"}
  CUDNN_BACKEND_RNG_DESCRIPTOR: {hip: MIOPEN_BACKEND_RNG_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 32, hip_value: 29, since: "6.2"}
  CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR: {hip: MIOPEN_BACKEND_OPERATION_RNG_DESCRIPTOR, type: cudnnBackendDescriptorType_t, value: 33, hip_value: 23, since: "6.2"}
  CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR: {unsupported: *miopen-graph, type: cudnnBackendDescriptorType_t, value: 34}
  CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR: {unsupported: *miopen-graph, type: cudnnBackendDescriptorType_t, value: 35}
  CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR: {unsupported: *miopen-graph, type: cudnnBackendDescriptorType_t, value: 36}
  CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR: {unsupported: *miopen-graph, type: cudnnBackendDescriptorType_t, value: 37}
  CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR: {unsupported: *miopen-graph, type: cudnnBackendDescriptorType_t, value: 38}
  CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR: {unsupported: *miopen-graph, type: cudnnBackendDescriptorType_t, value: 39}
  CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR: {unsupported: *miopen-graph, type: cudnnBackendDescriptorType_t, value: 40}
  CUDNN_HEUR_MODE_INSTANT: {hip: MIOPEN_HEUR_MODE_INSTANT, type: cudnnBackendHeurMode_t, value: 0, since: "6.2"}
  CUDNN_HEUR_MODE_B: {hip: MIOPEN_HEUR_MODE_B, type: cudnnBackendHeurMode_t, value: 1, since: "6.2"}
  CUDNN_HEUR_MODE_FALLBACK: {hip: MIOPEN_HEUR_MODE_FALLBACK, type: cudnnBackendHeurMode_t, value: 2, since: "6.2"}
  CUDNN_HEUR_MODE_A: {hip: MIOPEN_HEUR_MODE_A, type: cudnnBackendHeurMode_t, value: 3, since: "6.2"}
  CUDNN_HEUR_MODES_COUNT: {hip: MIOPEN_HEUR_MODES_COUNT, type: cudnnBackendHeurMode_t, value: 4, since: "6.2"}
  CUDNN_KNOB_TYPE_SPLIT_K: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 0}
  CUDNN_KNOB_TYPE_SWIZZLE: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 1}
  CUDNN_KNOB_TYPE_TILE_SIZE: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 2}
  CUDNN_KNOB_TYPE_USE_TEX: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 3}
  CUDNN_KNOB_TYPE_EDGE: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 4}
  CUDNN_KNOB_TYPE_KBLOCK: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 5}
  CUDNN_KNOB_TYPE_LDGA: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 6}
  CUDNN_KNOB_TYPE_LDGB: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 7}
  CUDNN_KNOB_TYPE_CHUNK_K: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 8}
  CUDNN_KNOB_TYPE_SPLIT_H: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 9}
  CUDNN_KNOB_TYPE_WINO_TILE: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 10}
  CUDNN_KNOB_TYPE_MULTIPLY: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 11}
  CUDNN_KNOB_TYPE_SPLIT_K_BUF: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 12}
  CUDNN_KNOB_TYPE_TILEK: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 13}
  CUDNN_KNOB_TYPE_STAGES: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 14}
  CUDNN_KNOB_TYPE_REDUCTION_MODE: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 15}
  CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 16}
  CUDNN_KNOB_TYPE_SPLIT_K_SLC: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 17}
  CUDNN_KNOB_TYPE_IDX_MODE: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 18}
  CUDNN_KNOB_TYPE_SLICED: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 19}
  CUDNN_KNOB_TYPE_SPLIT_RS: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 20}
  CUDNN_KNOB_TYPE_SINGLEBUFFER: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 21}
  CUDNN_KNOB_TYPE_LDGC: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 22}
  CUDNN_KNOB_TYPE_SPECFILT: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 23}
  CUDNN_KNOB_TYPE_KERNEL_CFG: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 24}
  CUDNN_KNOB_TYPE_WORKSPACE: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 25}
  CUDNN_KNOB_TYPE_TILE_CGA: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 26}
  CUDNN_KNOB_TYPE_TILE_CGA_M: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 27}
  CUDNN_KNOB_TYPE_TILE_CGA_N: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 28}
  CUDNN_KNOB_TYPE_BLOCK_SIZE: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 29}
  CUDNN_KNOB_TYPE_OCCUPANCY: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 30}
  CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 31}
  CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 32}
  CUDNN_KNOB_TYPE_SPLIT_COLS: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 33}
  CUDNN_KNOB_TYPE_TILE_ROWS: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 34}
  CUDNN_KNOB_TYPE_TILE_COLS: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 35}
  CUDNN_KNOB_TYPE_LOAD_SIZE: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 36}
  CUDNN_KNOB_TYPE_CTA_COUNT: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 37}
  CUDNN_KNOB_TYPE_STREAM_K: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 38}
  CUDNN_KNOB_TYPE_SPLIT_P_SLC: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 39}
  CUDNN_KNOB_TYPE_TILE_M: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 40}
  CUDNN_KNOB_TYPE_TILE_N: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 41}
  CUDNN_KNOB_TYPE_WARP_SPEC_CFG: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 42}
  CUDNN_KNOB_TYPE_COUNTS: {unsupported: *miopen-graph, type: cudnnBackendKnobType_t, value: 43}
  CUDNN_LAYOUT_TYPE_PREFERRED_NCHW: {unsupported: *miopen-graph, type: cudnnBackendLayoutType_t, value: 0}
  CUDNN_LAYOUT_TYPE_PREFERRED_NHWC: {unsupported: *miopen-graph, type: cudnnBackendLayoutType_t, value: 1}
  CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK: {unsupported: *miopen-graph, type: cudnnBackendLayoutType_t, value: 2}
  CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK: {unsupported: *miopen-graph, type: cudnnBackendLayoutType_t, value: 3}
  CUDNN_LAYOUT_TYPE_COUNT: {unsupported: *miopen-graph, type: cudnnBackendLayoutType_t, value: 4}
  CUDNN_NORM_FWD_INFERENCE: {unsupported: *miopen-compose, type: cudnnBackendNormFwdPhase_t, value: 0}
  CUDNN_NORM_FWD_TRAINING: {unsupported: *miopen-compose, type: cudnnBackendNormFwdPhase_t, value: 1}
  CUDNN_LAYER_NORM: {unsupported: *miopen-compose, type: cudnnBackendNormMode_t, value: 0}
  CUDNN_INSTANCE_NORM: {unsupported: *miopen-compose, type: cudnnBackendNormMode_t, value: 1}
  CUDNN_BATCH_NORM: {unsupported: *miopen-compose, type: cudnnBackendNormMode_t, value: 2}
  CUDNN_GROUP_NORM: {unsupported: *miopen-compose, type: cudnnBackendNormMode_t, value: 3}
  CUDNN_RMS_NORM: {unsupported: *miopen-compose, type: cudnnBackendNormMode_t, value: 4}
  CUDNN_ADA_LAYER_NORM: {unsupported: *miopen-compose, type: cudnnBackendNormMode_t, value: 5}
  CUDNN_NUMERICAL_NOTE_TENSOR_CORE: {unsupported: *miopen-graph, type: cudnnBackendNumericalNote_t, value: 0}
  CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS: {unsupported: *choose-algorithm, type: cudnnBackendNumericalNote_t, value: 1}
  CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION: {unsupported: *miopen-graph, type: cudnnBackendNumericalNote_t, value: 2}
  CUDNN_NUMERICAL_NOTE_FFT: {unsupported: *miopen-graph, type: cudnnBackendNumericalNote_t, value: 3}
  CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC: {unsupported: *miopen-graph, type: cudnnBackendNumericalNote_t, value: 4}
  CUDNN_NUMERICAL_NOTE_WINOGRAD: {unsupported: *miopen-graph, type: cudnnBackendNumericalNote_t, value: 5}
  CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4: {unsupported: *miopen-graph, type: cudnnBackendNumericalNote_t, value: 6}
  CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6: {unsupported: *miopen-graph, type: cudnnBackendNumericalNote_t, value: 7}
  CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13: {unsupported: *miopen-graph, type: cudnnBackendNumericalNote_t, value: 8}
  CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP: {unsupported: *miopen-graph, type: cudnnBackendNumericalNote_t, value: 9}
  CUDNN_NUMERICAL_NOTE_TYPE_COUNT: {unsupported: *miopen-graph, type: cudnnBackendNumericalNote_t, value: 10}
  CUDNN_TENSOR_REORDERING_NONE: {unsupported: *miopen-compose, type: cudnnBackendTensorReordering_t, value: 0}
  CUDNN_TENSOR_REORDERING_INT8x32: {unsupported: *miopen-compose, type: cudnnBackendTensorReordering_t, value: 1}
  CUDNN_TENSOR_REORDERING_F16x16: {unsupported: *miopen-compose, type: cudnnBackendTensorReordering_t, value: 2}
  CUDNN_TENSOR_REORDERING_F8_128x4: {unsupported: *miopen-compose, type: cudnnBackendTensorReordering_t, value: 3}
  CUDNN_BATCHNORM_PER_ACTIVATION: {hip: miopenBNPerActivation, type: cudnnBatchNormMode_t, value: 0}
  CUDNN_BATCHNORM_SPATIAL: {hip: miopenBNSpatial, type: cudnnBatchNormMode_t, value: 1}
  CUDNN_BATCHNORM_SPATIAL_PERSISTENT: {unsupported: *miopen-compose, type: cudnnBatchNormMode_t, value: 2}
  CUDNN_BATCHNORM_OPS_BN: {unsupported: *miopen-compose, type: cudnnBatchNormOps_t, value: 0}
  CUDNN_BATCHNORM_OPS_BN_ACTIVATION: {unsupported: *miopen-compose, type: cudnnBatchNormOps_t, value: 1}
  CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION: {unsupported: *miopen-compose, type: cudnnBatchNormOps_t, value: 2}
  CUDNN_BN_FINALIZE_STATISTICS_TRAINING: {unsupported: *miopen-compose, type: cudnnBnFinalizeStatsMode_t, value: 0}
  CUDNN_BN_FINALIZE_STATISTICS_INFERENCE: {unsupported: *miopen-compose, type: cudnnBnFinalizeStatsMode_t, value: 1}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_0: {hip: miopenConvolutionBwdDataAlgoGEMM, type: cudnnConvolutionBwdDataAlgo_t, value: 0}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_1: {hip: miopenConvolutionBwdDataAlgoDirect, type: cudnnConvolutionBwdDataAlgo_t, value: 1}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT: {hip: miopenConvolutionBwdDataAlgoFFT, type: cudnnConvolutionBwdDataAlgo_t, value: 2}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING: {unsupported: *choose-algorithm, type: cudnnConvolutionBwdDataAlgo_t, value: 3}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD: {hip: miopenConvolutionBwdDataAlgoWinograd, type: cudnnConvolutionBwdDataAlgo_t, value: 4, hip_value: 3}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED: {unsupported: *choose-algorithm, type: cudnnConvolutionBwdDataAlgo_t, value: 5}
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT: {hip: miopenTransposeBwdDataAlgoGEMM, type: cudnnConvolutionBwdDataAlgo_t, value: 6, hip_value: 4}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0: {unsupported: *choose-algorithm, type: cudnnConvolutionBwdFilterAlgo_t, value: 0}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1: {unsupported: *choose-algorithm, type: cudnnConvolutionBwdFilterAlgo_t, value: 1}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT: {unsupported: *choose-algorithm, type: cudnnConvolutionBwdFilterAlgo_t, value: 2}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3: {unsupported: *choose-algorithm, type: cudnnConvolutionBwdFilterAlgo_t, value: 3}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD: {unsupported: *choose-algorithm, type: cudnnConvolutionBwdFilterAlgo_t, value: 4}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED: {unsupported: *choose-algorithm, type: cudnnConvolutionBwdFilterAlgo_t, value: 5}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING: {unsupported: *choose-algorithm, type: cudnnConvolutionBwdFilterAlgo_t, value: 6}
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT: {unsupported: *choose-algorithm, type: cudnnConvolutionBwdFilterAlgo_t, value: 7}
  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: {hip: miopenConvolutionFwdAlgoImplicitGEMM, type: cudnnConvolutionFwdAlgo_t, value: 0, hip_value: 5}
  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM: {unsupported: *choose-algorithm, type: cudnnConvolutionFwdAlgo_t, value: 1}
  CUDNN_CONVOLUTION_FWD_ALGO_GEMM: {hip: miopenConvolutionFwdAlgoGEMM, type: cudnnConvolutionFwdAlgo_t, value: 2, hip_value: 0}
  CUDNN_CONVOLUTION_FWD_ALGO_DIRECT: {hip: miopenConvolutionFwdAlgoDirect, type: cudnnConvolutionFwdAlgo_t, value: 3, hip_value: 1}
  CUDNN_CONVOLUTION_FWD_ALGO_FFT: {hip: miopenConvolutionFwdAlgoFFT, type: cudnnConvolutionFwdAlgo_t, value: 4, hip_value: 2}
  CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING: {unsupported: *choose-algorithm, type: cudnnConvolutionFwdAlgo_t, value: 5}
  CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD: {hip: miopenConvolutionFwdAlgoWinograd, type: cudnnConvolutionFwdAlgo_t, value: 6, hip_value: 3}
  CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED: {unsupported: *choose-algorithm, type: cudnnConvolutionFwdAlgo_t, value: 7}
  CUDNN_CONVOLUTION_FWD_ALGO_COUNT: {unsupported: *choose-algorithm, type: cudnnConvolutionFwdAlgo_t, value: 8}
  CUDNN_CONVOLUTION: {hip: miopenConvolution, type: cudnnConvolutionMode_t, value: 0, warning: "MIOpen computes a cross-correlation; flip the filter to get the same result"}
  CUDNN_CROSS_CORRELATION: {hip: miopenConvolution, type: cudnnConvolutionMode_t, value: 1, hip_value: 0}
  CUDNN_CTC_ZERO_OOB_GRADIENTS: {unsupported: *miopen-compose, type: cudnnCTCGradMode_t, value: 0}
  CUDNN_CTC_SKIP_OOB_GRADIENTS: {unsupported: *miopen-compose, type: cudnnCTCGradMode_t, value: 1}
  CUDNN_CTC_LOSS_ALGO_DETERMINISTIC: {hip: MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC, type: cudnnCTCLossAlgo_t, value: 0}
  CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC: {unsupported: *choose-algorithm, type: cudnnCTCLossAlgo_t, value: 1}
  CUDNN_DATA_FLOAT: {hip: miopenFloat, type: cudnnDataType_t, value: 0, hip_value: 1}
  CUDNN_DATA_DOUBLE: {hip: miopenDouble, type: cudnnDataType_t, value: 1, hip_value: 6}
  CUDNN_DATA_HALF: {hip: miopenHalf, type: cudnnDataType_t, value: 2, hip_value: 0}
  CUDNN_DATA_INT8: {hip: miopenInt8, type: cudnnDataType_t, value: 3}
  CUDNN_DATA_INT32: {hip: miopenInt32, type: cudnnDataType_t, value: 4, hip_value: 2}
  CUDNN_DATA_INT8x4: {unsupported: *miopen-compose, type: cudnnDataType_t, value: 5}
  CUDNN_DATA_UINT8: {unsupported: *miopen-compose, type: cudnnDataType_t, value: 6}
  CUDNN_DATA_UINT8x4: {unsupported: *miopen-compose, type: cudnnDataType_t, value: 7}
  CUDNN_DATA_INT8x32: {unsupported: *miopen-compose, type: cudnnDataType_t, value: 8}
  CUDNN_DATA_BFLOAT16: {hip: miopenBFloat16, type: cudnnDataType_t, value: 9, hip_value: 5}
  CUDNN_DATA_INT64: {hip: miopenInt64, type: cudnnDataType_t, value: 10, hip_value: 9, since: "6.2"}
  CUDNN_DATA_BOOLEAN: {unsupported: *miopen-compose, type: cudnnDataType_t, value: 11}
  CUDNN_DATA_FP8_E4M3: {unsupported: "MIOpen has only the FNUZ kinds of FP8, whose bits mean other values; convert to half", type: cudnnDataType_t, value: 12}
  CUDNN_DATA_FP8_E5M2: {unsupported: "MIOpen has only the FNUZ kinds of FP8, whose bits mean other values; convert to half", type: cudnnDataType_t, value: 13}
  CUDNN_DATA_FAST_FLOAT_FOR_FP8: {unsupported: *miopen-compose, type: cudnnDataType_t, value: 14}
  CUDNN_DATA_FP8_E8M0: {unsupported: *miopen-compose, type: cudnnDataType_t, value: 15}
  CUDNN_DATA_FP4_E2M1: {unsupported: *miopen-compose, type: cudnnDataType_t, value: 16}
  CUDNN_DATA_INT4: {unsupported: *miopen-compose, type: cudnnDataType_t, value: 17}
  CUDNN_DATA_UINT4: {unsupported: *miopen-compose, type: cudnnDataType_t, value: 18}
  CUDNN_DATA_UINT32: {unsupported: *miopen-compose, type: cudnnDataType_t, value: 19}
  CUDNN_NON_DETERMINISTIC: {unsupported: *miopen-compose, type: cudnnDeterminism_t, value: 0}
  CUDNN_DETERMINISTIC: {unsupported: *miopen-compose, type: cudnnDeterminism_t, value: 1}
  CUDNN_UNIDIRECTIONAL: {hip: miopenRNNunidirection, type: cudnnDirectionMode_t, value: 0}
  CUDNN_BIDIRECTIONAL: {hip: miopenRNNbidirection, type: cudnnDirectionMode_t, value: 1}
  CUDNN_DIVNORM_PRECOMPUTED_MEANS: {unsupported: *miopen-compose, type: cudnnDivNormMode_t, value: 0}
  CUDNN_ERRQUERY_RAWCODE: {unsupported: *miopen-compose, type: cudnnErrQueryMode_t, value: 0}
  CUDNN_ERRQUERY_NONBLOCKING: {unsupported: *miopen-compose, type: cudnnErrQueryMode_t, value: 1}
  CUDNN_ERRQUERY_BLOCKING: {unsupported: *miopen-compose, type: cudnnErrQueryMode_t, value: 2}
  CUDNN_TRANSFORM_FOLD: {unsupported: *miopen-compose, type: cudnnFoldingDirection_t, value: 0}
  CUDNN_TRANSFORM_UNFOLD: {unsupported: *miopen-compose, type: cudnnFoldingDirection_t, value: 1}
  CUDNN_FWD_MODE_INFERENCE: {hip: miopenRNNInference, type: cudnnForwardMode_t, value: 0, hip_value: 1, since: "6.0"}
  CUDNN_FWD_MODE_TRAINING: {hip: miopenRNNTraining, type: cudnnForwardMode_t, value: 1, hip_value: 0, since: "6.0"}
  CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS: {unsupported: *choose-algorithm, type: cudnnFusedOps_t, value: 0}
  CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD: {unsupported: *miopen-fusion, type: cudnnFusedOps_t, value: 1}
  CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING: {unsupported: *miopen-fusion, type: cudnnFusedOps_t, value: 2}
  CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE: {unsupported: *miopen-fusion, type: cudnnFusedOps_t, value: 3}
  CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION: {unsupported: *choose-algorithm, type: cudnnFusedOps_t, value: 4}
  CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK: {unsupported: *miopen-fusion, type: cudnnFusedOps_t, value: 5}
  CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM: {unsupported: *miopen-fusion, type: cudnnFusedOps_t, value: 6}
  CUDNN_PARAM_XDESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 0}
  CUDNN_PARAM_XDATA_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 1}
  CUDNN_PARAM_BN_MODE: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 2}
  CUDNN_PARAM_BN_EQSCALEBIAS_DESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 3}
  CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 4}
  CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 5}
  CUDNN_PARAM_ACTIVATION_DESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 6}
  CUDNN_PARAM_CONV_DESC: {unsupported: *choose-algorithm, type: cudnnFusedOpsConstParamLabel_t, value: 7}
  CUDNN_PARAM_WDESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 8}
  CUDNN_PARAM_WDATA_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 9}
  CUDNN_PARAM_DWDESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 10}
  CUDNN_PARAM_DWDATA_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 11}
  CUDNN_PARAM_YDESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 12}
  CUDNN_PARAM_YDATA_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 13}
  CUDNN_PARAM_DYDESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 14}
  CUDNN_PARAM_DYDATA_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 15}
  CUDNN_PARAM_YSTATS_DESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 16}
  CUDNN_PARAM_YSUM_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 17}
  CUDNN_PARAM_YSQSUM_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 18}
  CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 19}
  CUDNN_PARAM_BN_SCALE_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 20}
  CUDNN_PARAM_BN_BIAS_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 21}
  CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 22}
  CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 23}
  CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 24}
  CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 25}
  CUDNN_PARAM_ZDESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 26}
  CUDNN_PARAM_ZDATA_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 27}
  CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 28}
  CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 29}
  CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 30}
  CUDNN_PARAM_ACTIVATION_BITMASK_DESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 31}
  CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 32}
  CUDNN_PARAM_DXDESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 33}
  CUDNN_PARAM_DXDATA_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 34}
  CUDNN_PARAM_DZDESC: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 35}
  CUDNN_PARAM_DZDATA_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 36}
  CUDNN_PARAM_BN_DSCALE_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 37}
  CUDNN_PARAM_BN_DBIAS_PLACEHOLDER: {unsupported: *miopen-compose, type: cudnnFusedOpsConstParamLabel_t, value: 38}
  CUDNN_PTR_NULL: {unsupported: *miopen-compose, type: cudnnFusedOpsPointerPlaceHolder_t, value: 0}
  CUDNN_PTR_ELEM_ALIGNED: {unsupported: *miopen-compose, type: cudnnFusedOpsPointerPlaceHolder_t, value: 1}
  CUDNN_PTR_16B_ALIGNED: {unsupported: *miopen-compose, type: cudnnFusedOpsPointerPlaceHolder_t, value: 2}
  CUDNN_PTR_XDATA: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 0}
  CUDNN_PTR_BN_EQSCALE: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 1}
  CUDNN_PTR_BN_EQBIAS: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 2}
  CUDNN_PTR_WDATA: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 3}
  CUDNN_PTR_DWDATA: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 4}
  CUDNN_PTR_YDATA: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 5}
  CUDNN_PTR_DYDATA: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 6}
  CUDNN_PTR_YSUM: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 7}
  CUDNN_PTR_YSQSUM: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 8}
  CUDNN_PTR_WORKSPACE: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 9}
  CUDNN_PTR_BN_SCALE: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 10}
  CUDNN_PTR_BN_BIAS: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 11}
  CUDNN_PTR_BN_SAVED_MEAN: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 12}
  CUDNN_PTR_BN_SAVED_INVSTD: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 13}
  CUDNN_PTR_BN_RUNNING_MEAN: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 14}
  CUDNN_PTR_BN_RUNNING_VAR: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 15}
  CUDNN_PTR_ZDATA: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 16}
  CUDNN_PTR_BN_Z_EQSCALE: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 17}
  CUDNN_PTR_BN_Z_EQBIAS: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 18}
  CUDNN_PTR_ACTIVATION_BITMASK: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 19}
  CUDNN_PTR_DXDATA: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 20}
  CUDNN_PTR_DZDATA: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 21}
  CUDNN_PTR_BN_DSCALE: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 22}
  CUDNN_PTR_BN_DBIAS: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 23}
  CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 100}
  CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 101}
  CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 102}
  CUDNN_SCALAR_DOUBLE_BN_EPSILON: {unsupported: *miopen-compose, type: cudnnFusedOpsVariantParamLabel_t, value: 103}
  CUDNN_GENSTATS_SUM_SQSUM: {unsupported: *miopen-compose, type: cudnnGenStatsMode_t, value: 0}
  CUDNN_32BIT_INDICES: {hip: MIOPEN_32BIT_INDICES, type: cudnnIndicesType_t, value: 0}
  CUDNN_64BIT_INDICES: {hip: MIOPEN_64BIT_INDICES, type: cudnnIndicesType_t, value: 1}
  CUDNN_16BIT_INDICES: {hip: MIOPEN_16BIT_INDICES, type: cudnnIndicesType_t, value: 2}
  CUDNN_8BIT_INDICES: {hip: MIOPEN_8BIT_INDICES, type: cudnnIndicesType_t, value: 3}
  CUDNN_LOSS_NORMALIZATION_NONE: {unsupported: *miopen-compose, type: cudnnLossNormalizationMode_t, value: 0}
  CUDNN_LOSS_NORMALIZATION_SOFTMAX: {unsupported: *miopen-compose, type: cudnnLossNormalizationMode_t, value: 1}
  CUDNN_LRN_CROSS_CHANNEL_DIM1: {hip: miopenLRNCrossChannel, type: cudnnLRNMode_t, value: 0, hip_value: 1}
  CUDNN_DEFAULT_MATH: {unsupported: *miopen-compose, type: cudnnMathType_t, value: 0}
  CUDNN_TENSOR_OP_MATH: {unsupported: *miopen-compose, type: cudnnMathType_t, value: 1}
  CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION: {unsupported: *choose-algorithm, type: cudnnMathType_t, value: 2}
  CUDNN_FMA_MATH: {unsupported: *miopen-compose, type: cudnnMathType_t, value: 3}
  CUDNN_MH_ATTN_Q_WEIGHTS: {unsupported: *composable-kernel, type: cudnnMultiHeadAttnWeightKind_t, value: 0}
  CUDNN_MH_ATTN_K_WEIGHTS: {unsupported: *composable-kernel, type: cudnnMultiHeadAttnWeightKind_t, value: 1}
  CUDNN_MH_ATTN_V_WEIGHTS: {unsupported: *composable-kernel, type: cudnnMultiHeadAttnWeightKind_t, value: 2}
  CUDNN_MH_ATTN_O_WEIGHTS: {unsupported: *composable-kernel, type: cudnnMultiHeadAttnWeightKind_t, value: 3}
  CUDNN_MH_ATTN_Q_BIASES: {unsupported: *composable-kernel, type: cudnnMultiHeadAttnWeightKind_t, value: 4}
  CUDNN_MH_ATTN_K_BIASES: {unsupported: *composable-kernel, type: cudnnMultiHeadAttnWeightKind_t, value: 5}
  CUDNN_MH_ATTN_V_BIASES: {unsupported: *composable-kernel, type: cudnnMultiHeadAttnWeightKind_t, value: 6}
  CUDNN_MH_ATTN_O_BIASES: {unsupported: *composable-kernel, type: cudnnMultiHeadAttnWeightKind_t, value: 7}
  CUDNN_NOT_PROPAGATE_NAN: {hip: MIOPEN_NOT_PROPAGATE_NAN, type: cudnnNanPropagation_t, value: 0}
  CUDNN_PROPAGATE_NAN: {hip: MIOPEN_PROPAGATE_NAN, type: cudnnNanPropagation_t, value: 1}
  CUDNN_NORM_ALGO_STANDARD: {unsupported: *choose-algorithm, type: cudnnNormAlgo_t, value: 0}
  CUDNN_NORM_ALGO_PERSIST: {unsupported: *choose-algorithm, type: cudnnNormAlgo_t, value: 1}
  CUDNN_NORM_PER_ACTIVATION: {unsupported: *miopen-compose, type: cudnnNormMode_t, value: 0}
  CUDNN_NORM_PER_CHANNEL: {unsupported: *miopen-compose, type: cudnnNormMode_t, value: 1}
  CUDNN_NORM_OPS_NORM: {unsupported: *miopen-compose, type: cudnnNormOps_t, value: 0}
  CUDNN_NORM_OPS_NORM_ACTIVATION: {unsupported: *miopen-compose, type: cudnnNormOps_t, value: 1}
  CUDNN_NORM_OPS_NORM_ADD_ACTIVATION: {unsupported: *miopen-compose, type: cudnnNormOps_t, value: 2}
  CUDNN_OP_TENSOR_ADD: {hip: miopenTensorOpAdd, type: cudnnOpTensorOp_t, value: 0}
  CUDNN_OP_TENSOR_MUL: {hip: miopenTensorOpMul, type: cudnnOpTensorOp_t, value: 1}
  CUDNN_OP_TENSOR_MIN: {hip: miopenTensorOpMin, type: cudnnOpTensorOp_t, value: 2}
  CUDNN_OP_TENSOR_MAX: {hip: miopenTensorOpMax, type: cudnnOpTensorOp_t, value: 3}
  CUDNN_OP_TENSOR_SQRT: {unsupported: *miopen-compose, type: cudnnOpTensorOp_t, value: 4}
  CUDNN_OP_TENSOR_NOT: {unsupported: *miopen-compose, type: cudnnOpTensorOp_t, value: 5}
  CUDNN_ZERO_PAD: {hip: miopenPaddingDefault, type: cudnnPaddingMode_t, value: 0}
  CUDNN_NEG_INF_PAD: {hip: miopenPaddingSame, type: cudnnPaddingMode_t, value: 1}
  CUDNN_EDGE_VAL_PAD: {hip: miopenPaddingValid, type: cudnnPaddingMode_t, value: 2}
  CUDNN_POINTWISE_ADD: {hip: MIOPEN_POINTWISE_ADD, type: cudnnPointwiseMode_t, value: 0, since: "6.2"}
  CUDNN_POINTWISE_MUL: {hip: MIOPEN_POINTWISE_MUL, type: cudnnPointwiseMode_t, value: 1, hip_value: 6, since: "6.2"}
  CUDNN_POINTWISE_MIN: {hip: MIOPEN_POINTWISE_MIN, type: cudnnPointwiseMode_t, value: 2, hip_value: 4, since: "6.2"}
  CUDNN_POINTWISE_MAX: {hip: MIOPEN_POINTWISE_MAX, type: cudnnPointwiseMode_t, value: 3, since: "6.2"}
  CUDNN_POINTWISE_SQRT: {hip: MIOPEN_POINTWISE_SQRT, type: cudnnPointwiseMode_t, value: 4, hip_value: 18, since: "6.2"}
  CUDNN_POINTWISE_ADD_SQUARE: {hip: MIOPEN_POINTWISE_ADD_SQUARE, type: cudnnPointwiseMode_t, value: 5, hip_value: 1, since: "6.2"}
  CUDNN_POINTWISE_DIV: {hip: MIOPEN_POINTWISE_DIV, type: cudnnPointwiseMode_t, value: 6, hip_value: 2, since: "6.2"}
  CUDNN_POINTWISE_MOD: {hip: MIOPEN_POINTWISE_MOD, type: cudnnPointwiseMode_t, value: 7, hip_value: 5, since: "6.2"}
  CUDNN_POINTWISE_POW: {hip: MIOPEN_POINTWISE_POW, type: cudnnPointwiseMode_t, value: 8, hip_value: 7, since: "6.2"}
  CUDNN_POINTWISE_SUB: {hip: MIOPEN_POINTWISE_SUB, type: cudnnPointwiseMode_t, value: 9, hip_value: 8, since: "6.2"}
  CUDNN_POINTWISE_ABS: {hip: MIOPEN_POINTWISE_ABS, type: cudnnPointwiseMode_t, value: 10, hip_value: 9, since: "6.2"}
  CUDNN_POINTWISE_CEIL: {hip: MIOPEN_POINTWISE_CEIL, type: cudnnPointwiseMode_t, value: 11, hip_value: 10, since: "6.2"}
  CUDNN_POINTWISE_COS: {hip: MIOPEN_POINTWISE_COS, type: cudnnPointwiseMode_t, value: 12, hip_value: 11, since: "6.2"}
  CUDNN_POINTWISE_EXP: {hip: MIOPEN_POINTWISE_EXP, type: cudnnPointwiseMode_t, value: 13, hip_value: 12, since: "6.2"}
  CUDNN_POINTWISE_FLOOR: {hip: MIOPEN_POINTWISE_FLOOR, type: cudnnPointwiseMode_t, value: 14, hip_value: 13, since: "6.2"}
  CUDNN_POINTWISE_LOG: {hip: MIOPEN_POINTWISE_LOG, type: cudnnPointwiseMode_t, value: 15, hip_value: 14, since: "6.2"}
  CUDNN_POINTWISE_NEG: {hip: MIOPEN_POINTWISE_NEG, type: cudnnPointwiseMode_t, value: 16, hip_value: 15, since: "6.2"}
  CUDNN_POINTWISE_RSQRT: {hip: MIOPEN_POINTWISE_RSQRT, type: cudnnPointwiseMode_t, value: 17, hip_value: 16, since: "6.2"}
  CUDNN_POINTWISE_SIN: {hip: MIOPEN_POINTWISE_SIN, type: cudnnPointwiseMode_t, value: 18, hip_value: 17, since: "6.2"}
  CUDNN_POINTWISE_TAN: {hip: MIOPEN_POINTWISE_TAN, type: cudnnPointwiseMode_t, value: 19, since: "6.2"}
  CUDNN_POINTWISE_ERF: {hip: MIOPEN_POINTWISE_ERF, type: cudnnPointwiseMode_t, value: 20, since: "6.2"}
  CUDNN_POINTWISE_IDENTITY: {hip: MIOPEN_POINTWISE_IDENTITY, type: cudnnPointwiseMode_t, value: 21, since: "6.2"}
  CUDNN_POINTWISE_RECIPROCAL: {hip: MIOPEN_POINTWISE_RECIPROCAL, type: cudnnPointwiseMode_t, value: 22, hip_value: 49, since: "6.2"}
  CUDNN_POINTWISE_ATAN2: {unsupported: *miopen-compose, type: cudnnPointwiseMode_t, value: 23}
  CUDNN_POINTWISE_RELU_FWD: {hip: MIOPEN_POINTWISE_RELU_FWD, type: cudnnPointwiseMode_t, value: 100, hip_value: 22, since: "6.2"}
  CUDNN_POINTWISE_TANH_FWD: {hip: MIOPEN_POINTWISE_TANH_FWD, type: cudnnPointwiseMode_t, value: 101, hip_value: 23, since: "6.2"}
  CUDNN_POINTWISE_SIGMOID_FWD: {hip: MIOPEN_POINTWISE_SIGMOID_FWD, type: cudnnPointwiseMode_t, value: 102, hip_value: 24, since: "6.2"}
  CUDNN_POINTWISE_ELU_FWD: {hip: MIOPEN_POINTWISE_ELU_FWD, type: cudnnPointwiseMode_t, value: 103, hip_value: 25, since: "6.2"}
  CUDNN_POINTWISE_GELU_FWD: {hip: MIOPEN_POINTWISE_GELU_FWD, type: cudnnPointwiseMode_t, value: 104, hip_value: 26, since: "6.2"}
  CUDNN_POINTWISE_SOFTPLUS_FWD: {hip: MIOPEN_POINTWISE_SOFTPLUS_FWD, type: cudnnPointwiseMode_t, value: 105, hip_value: 27, since: "6.2"}
  CUDNN_POINTWISE_SWISH_FWD: {hip: MIOPEN_POINTWISE_SWISH_FWD, type: cudnnPointwiseMode_t, value: 106, hip_value: 28, since: "6.2"}
  CUDNN_POINTWISE_GELU_APPROX_TANH_FWD: {hip: MIOPEN_POINTWISE_GELU_APPROX_TANH_FWD, type: cudnnPointwiseMode_t, value: 107, hip_value: 29, since: "6.2"}
  CUDNN_POINTWISE_RELU_BWD: {hip: MIOPEN_POINTWISE_RELU_BWD, type: cudnnPointwiseMode_t, value: 200, hip_value: 30, since: "6.2"}
  CUDNN_POINTWISE_TANH_BWD: {hip: MIOPEN_POINTWISE_TANH_BWD, type: cudnnPointwiseMode_t, value: 201, hip_value: 31, since: "6.2"}
  CUDNN_POINTWISE_SIGMOID_BWD: {hip: MIOPEN_POINTWISE_SIGMOID_BWD, type: cudnnPointwiseMode_t, value: 202, hip_value: 32, since: "6.2"}
  CUDNN_POINTWISE_ELU_BWD: {hip: MIOPEN_POINTWISE_ELU_BWD, type: cudnnPointwiseMode_t, value: 203, hip_value: 33, since: "6.2"}
  CUDNN_POINTWISE_GELU_BWD: {hip: MIOPEN_POINTWISE_GELU_BWD, type: cudnnPointwiseMode_t, value: 204, hip_value: 34, since: "6.2"}
  CUDNN_POINTWISE_SOFTPLUS_BWD: {hip: MIOPEN_POINTWISE_SOFTPLUS_BWD, type: cudnnPointwiseMode_t, value: 205, hip_value: 35, since: "6.2"}
  CUDNN_POINTWISE_SWISH_BWD: {hip: MIOPEN_POINTWISE_SWISH_BWD, type: cudnnPointwiseMode_t, value: 206, hip_value: 36, since: "6.2"}
  CUDNN_POINTWISE_GELU_APPROX_TANH_BWD: {hip: MIOPEN_POINTWISE_GELU_APPROX_TANH_BWD, type: cudnnPointwiseMode_t, value: 207, hip_value: 37, since: "6.2"}
  CUDNN_POINTWISE_CMP_EQ: {hip: MIOPEN_POINTWISE_CMP_EQ, type: cudnnPointwiseMode_t, value: 300, hip_value: 38, since: "6.2"}
  CUDNN_POINTWISE_CMP_NEQ: {hip: MIOPEN_POINTWISE_CMP_NEQ, type: cudnnPointwiseMode_t, value: 301, hip_value: 39, since: "6.2"}
  CUDNN_POINTWISE_CMP_GT: {hip: MIOPEN_POINTWISE_CMP_GT, type: cudnnPointwiseMode_t, value: 302, hip_value: 40, since: "6.2"}
  CUDNN_POINTWISE_CMP_GE: {hip: MIOPEN_POINTWISE_CMP_GE, type: cudnnPointwiseMode_t, value: 303, hip_value: 41, since: "6.2"}
  CUDNN_POINTWISE_CMP_LT: {hip: MIOPEN_POINTWISE_CMP_LT, type: cudnnPointwiseMode_t, value: 304, hip_value: 42, since: "6.2"}
  CUDNN_POINTWISE_CMP_LE: {hip: MIOPEN_POINTWISE_CMP_LE, type: cudnnPointwiseMode_t, value: 305, hip_value: 43, since: "6.2"}
  CUDNN_POINTWISE_LOGICAL_AND: {hip: MIOPEN_POINTWISE_LOGICAL_AND, type: cudnnPointwiseMode_t, value: 400, hip_value: 44, since: "6.2"}
  CUDNN_POINTWISE_LOGICAL_OR: {hip: MIOPEN_POINTWISE_LOGICAL_OR, type: cudnnPointwiseMode_t, value: 401, hip_value: 45, since: "6.2"}
  CUDNN_POINTWISE_LOGICAL_NOT: {hip: MIOPEN_POINTWISE_LOGICAL_NOT, type: cudnnPointwiseMode_t, value: 402, hip_value: 46, since: "6.2"}
  CUDNN_POINTWISE_GEN_INDEX: {hip: MIOPEN_POINTWISE_GEN_INDEX, type: cudnnPointwiseMode_t, value: 501, hip_value: 47, since: "6.2"}
  CUDNN_POINTWISE_BINARY_SELECT: {hip: MIOPEN_POINTWISE_BINARY_SELECT, type: cudnnPointwiseMode_t, value: 601, hip_value: 48, since: "6.2"}
  CUDNN_POOLING_MAX: {hip: miopenPoolingMax, type: cudnnPoolingMode_t, value: 0}
  CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: {hip: miopenPoolingAverageInclusive, type: cudnnPoolingMode_t, value: 1, hip_value: 2}
  CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: {hip: miopenPoolingAverage, type: cudnnPoolingMode_t, value: 2, hip_value: 1}
  CUDNN_POOLING_MAX_DETERMINISTIC: {unsupported: *miopen-compose, type: cudnnPoolingMode_t, value: 3}
  CUDNN_REDUCE_TENSOR_NO_INDICES: {hip: MIOPEN_REDUCE_TENSOR_NO_INDICES, type: cudnnReduceTensorIndices_t, value: 0}
  CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: {hip: MIOPEN_REDUCE_TENSOR_FLATTENED_INDICES, type: cudnnReduceTensorIndices_t, value: 1}
  CUDNN_REDUCE_TENSOR_ADD: {hip: MIOPEN_REDUCE_TENSOR_ADD, type: cudnnReduceTensorOp_t, value: 0}
  CUDNN_REDUCE_TENSOR_MUL: {hip: MIOPEN_REDUCE_TENSOR_MUL, type: cudnnReduceTensorOp_t, value: 1}
  CUDNN_REDUCE_TENSOR_MIN: {hip: MIOPEN_REDUCE_TENSOR_MIN, type: cudnnReduceTensorOp_t, value: 2}
  CUDNN_REDUCE_TENSOR_MAX: {hip: MIOPEN_REDUCE_TENSOR_MAX, type: cudnnReduceTensorOp_t, value: 3}
  CUDNN_REDUCE_TENSOR_AMAX: {hip: MIOPEN_REDUCE_TENSOR_AMAX, type: cudnnReduceTensorOp_t, value: 4}
  CUDNN_REDUCE_TENSOR_AVG: {hip: MIOPEN_REDUCE_TENSOR_AVG, type: cudnnReduceTensorOp_t, value: 5}
  CUDNN_REDUCE_TENSOR_NORM1: {hip: MIOPEN_REDUCE_TENSOR_NORM1, type: cudnnReduceTensorOp_t, value: 6}
  CUDNN_REDUCE_TENSOR_NORM2: {hip: MIOPEN_REDUCE_TENSOR_NORM2, type: cudnnReduceTensorOp_t, value: 7}
  CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: {unsupported: *miopen-compose, type: cudnnReduceTensorOp_t, value: 8}
  CUDNN_DEFAULT_REORDER: {unsupported: *miopen-compose, type: cudnnReorderType_t, value: 0}
  CUDNN_NO_REORDER: {unsupported: *miopen-compose, type: cudnnReorderType_t, value: 1}
  CUDNN_RESAMPLE_NEAREST: {unsupported: *miopen-compose, type: cudnnResampleMode_t, value: 0}
  CUDNN_RESAMPLE_BILINEAR: {unsupported: *miopen-compose, type: cudnnResampleMode_t, value: 1}
  CUDNN_RESAMPLE_AVGPOOL: {unsupported: *miopen-compose, type: cudnnResampleMode_t, value: 2}
  CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING: {unsupported: *miopen-compose, type: cudnnResampleMode_t, value: 2}
  CUDNN_RESAMPLE_MAXPOOL: {unsupported: *miopen-compose, type: cudnnResampleMode_t, value: 3}
  CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING: {unsupported: *miopen-compose, type: cudnnResampleMode_t, value: 4}
  CUDNN_RNG_DISTRIBUTION_BERNOULLI: {hip: MIOPEN_RNG_DISTRIBUTION_BERNOULLI, type: cudnnRngDistribution_t, value: 0, since: "6.2"}
  CUDNN_RNG_DISTRIBUTION_UNIFORM: {hip: MIOPEN_RNG_DISTRIBUTION_UNIFORM, type: cudnnRngDistribution_t, value: 1, since: "6.2"}
  CUDNN_RNG_DISTRIBUTION_NORMAL: {hip: MIOPEN_RNG_DISTRIBUTION_NORMAL, type: cudnnRngDistribution_t, value: 2, since: "6.2"}
  CUDNN_RNN_ALGO_STANDARD: {hip: miopenRNNdefault, type: cudnnRNNAlgo_t, value: 0}
  CUDNN_RNN_ALGO_PERSIST_STATIC: {unsupported: *miopen-rnn, type: cudnnRNNAlgo_t, value: 1}
  CUDNN_RNN_ALGO_PERSIST_DYNAMIC: {unsupported: *miopen-rnn, type: cudnnRNNAlgo_t, value: 2}
  CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H: {unsupported: *miopen-rnn, type: cudnnRNNAlgo_t, value: 3}
  CUDNN_RNN_ALGO_COUNT: {unsupported: *miopen-rnn, type: cudnnRNNAlgo_t, value: 4}
  CUDNN_RNN_NO_BIAS: {hip: miopenRNNNoBias, type: cudnnRNNBiasMode_t, value: 0}
  CUDNN_RNN_SINGLE_INP_BIAS: {hip: miopenRNNwithBias, type: cudnnRNNBiasMode_t, value: 1, warning: &miopen-both "MIOpen has both biases or none; set the other one to zero"}
  CUDNN_RNN_DOUBLE_BIAS: {hip: miopenRNNwithBias, type: cudnnRNNBiasMode_t, value: 2, hip_value: 1}
  CUDNN_RNN_SINGLE_REC_BIAS: {hip: miopenRNNwithBias, type: cudnnRNNBiasMode_t, value: 3, hip_value: 1, warning: *miopen-both}
  CUDNN_RNN_CLIP_NONE: {unsupported: *miopen-rnn, type: cudnnRNNClipMode_t, value: 0}
  CUDNN_RNN_CLIP_MINMAX: {unsupported: *miopen-rnn, type: cudnnRNNClipMode_t, value: 1}
  CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED: {unsupported: *miopen-rnn, type: cudnnRNNDataLayout_t, value: 0}
  CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED: {unsupported: *miopen-rnn, type: cudnnRNNDataLayout_t, value: 1}
  CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED: {unsupported: *miopen-rnn, type: cudnnRNNDataLayout_t, value: 2}
  CUDNN_LINEAR_INPUT: {hip: miopenRNNlinear, type: cudnnRNNInputMode_t, value: 0}
  CUDNN_SKIP_INPUT: {hip: miopenRNNskip, type: cudnnRNNInputMode_t, value: 1}
  CUDNN_RNN_RELU: {hip: miopenRNNRELU, type: cudnnRNNMode_t, value: 0}
  CUDNN_RNN_TANH: {hip: miopenRNNTANH, type: cudnnRNNMode_t, value: 1}
  CUDNN_LSTM: {hip: miopenLSTM, type: cudnnRNNMode_t, value: 2}
  CUDNN_GRU: {hip: miopenGRU, type: cudnnRNNMode_t, value: 3}
  CUDNN_SAMPLER_BILINEAR: {unsupported: *miopen-compose, type: cudnnSamplerType_t, value: 0}
  CUDNN_SEQDATA_TIME_DIM: {unsupported: *composable-kernel, type: cudnnSeqDataAxis_t, value: 0}
  CUDNN_SEQDATA_BATCH_DIM: {unsupported: *composable-kernel, type: cudnnSeqDataAxis_t, value: 1}
  CUDNN_SEQDATA_BEAM_DIM: {unsupported: *composable-kernel, type: cudnnSeqDataAxis_t, value: 2}
  CUDNN_SEQDATA_VECT_DIM: {unsupported: *composable-kernel, type: cudnnSeqDataAxis_t, value: 3}
  CUDNN_SEV_FATAL: {unsupported: *miopen-compose, type: cudnnSeverity_t, value: 0}
  CUDNN_SEV_ERROR: {unsupported: *miopen-compose, type: cudnnSeverity_t, value: 1}
  CUDNN_SEV_WARNING: {unsupported: *miopen-compose, type: cudnnSeverity_t, value: 2}
  CUDNN_SEV_INFO: {unsupported: *miopen-compose, type: cudnnSeverity_t, value: 3}
  CUDNN_SIGNAL_SET: {unsupported: *miopen-compose, type: cudnnSignalMode_t, value: 0}
  CUDNN_SIGNAL_WAIT: {unsupported: *miopen-compose, type: cudnnSignalMode_t, value: 1}
  CUDNN_SOFTMAX_FAST: {hip: MIOPEN_SOFTMAX_FAST, type: cudnnSoftmaxAlgorithm_t, value: 0}
  CUDNN_SOFTMAX_ACCURATE: {hip: MIOPEN_SOFTMAX_ACCURATE, type: cudnnSoftmaxAlgorithm_t, value: 1}
  CUDNN_SOFTMAX_LOG: {hip: MIOPEN_SOFTMAX_LOG, type: cudnnSoftmaxAlgorithm_t, value: 2}
  CUDNN_SOFTMAX_MODE_INSTANCE: {hip: MIOPEN_SOFTMAX_MODE_INSTANCE, type: cudnnSoftmaxMode_t, value: 0}
  CUDNN_SOFTMAX_MODE_CHANNEL: {hip: MIOPEN_SOFTMAX_MODE_CHANNEL, type: cudnnSoftmaxMode_t, value: 1}
  CUDNN_STATUS_SUCCESS: {hip: miopenStatusSuccess, type: cudnnStatus_t, value: 0}
  CUDNN_STATUS_NOT_INITIALIZED: {hip: miopenStatusNotInitialized, type: cudnnStatus_t, value: 1001, hip_value: 1}
  CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH: {hip: miopenStatusVersionMismatch, type: cudnnStatus_t, value: 1002, hip_value: 10}
  CUDNN_STATUS_VERSION_MISMATCH: {hip: miopenStatusVersionMismatch, type: cudnnStatus_t, value: 1002, hip_value: 10}
  CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH: {unsupported: &miopen-never "MIOpen never returns this status; remove the case", type: cudnnStatus_t, value: 1003}
  CUDNN_STATUS_DEPRECATED: {unsupported: *miopen-never, type: cudnnStatus_t, value: 1004}
  CUDNN_STATUS_LICENSE_ERROR: {unsupported: *miopen-never, type: cudnnStatus_t, value: 1005}
  CUDNN_STATUS_RUNTIME_IN_PROGRESS: {unsupported: *miopen-never, type: cudnnStatus_t, value: 1006}
  CUDNN_STATUS_RUNTIME_FP_OVERFLOW: {unsupported: *miopen-never, type: cudnnStatus_t, value: 1007}
  CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED: {unsupported: *miopen-never, type: cudnnStatus_t, value: 1008}
  CUDNN_STATUS_BAD_PARAM: {hip: miopenStatusBadParm, type: cudnnStatus_t, value: 2000, hip_value: 3}
  CUDNN_STATUS_INVALID_VALUE: {hip: miopenStatusInvalidValue, type: cudnnStatus_t, value: 2001, hip_value: 2}
  CUDNN_STATUS_BAD_PARAM_NULL_POINTER: {unsupported: *miopen-never, type: cudnnStatus_t, value: 2002}
  CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER: {unsupported: *miopen-never, type: cudnnStatus_t, value: 2003}
  CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED: {unsupported: *miopen-never, type: cudnnStatus_t, value: 2004}
  CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND: {unsupported: *miopen-never, type: cudnnStatus_t, value: 2005}
  CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT: {unsupported: *miopen-never, type: cudnnStatus_t, value: 2006}
  CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH: {unsupported: *miopen-never, type: cudnnStatus_t, value: 2007}
  CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH: {unsupported: *miopen-never, type: cudnnStatus_t, value: 2008}
  CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES: {unsupported: *miopen-never, type: cudnnStatus_t, value: 2009}
  CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE: {unsupported: *miopen-never, type: cudnnStatus_t, value: 2010}
  CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH: {unsupported: *miopen-never, type: cudnnStatus_t, value: 2011}
  CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE: {unsupported: *miopen-never, type: cudnnStatus_t, value: 2012}
  CUDNN_STATUS_NOT_SUPPORTED: {hip: miopenStatusUnsupportedOp, type: cudnnStatus_t, value: 3000, hip_value: 8}
  CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3001}
  CUDNN_STATUS_NOT_SUPPORTED_SHAPE: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3002}
  CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3003}
  CUDNN_STATUS_NOT_SUPPORTED_LAYOUT: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3004}
  CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3005}
  CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3006}
  CUDNN_STATUS_ARCH_MISMATCH: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3007}
  CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3007}
  CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3008}
  CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3008}
  CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3009}
  CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3010}
  CUDNN_STATUS_NOT_SUPPORTED_PADDING: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3011}
  CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3012}
  CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API: {unsupported: *miopen-never, type: cudnnStatus_t, value: 3013}
  CUDNN_STATUS_INTERNAL_ERROR: {hip: miopenStatusInternalError, type: cudnnStatus_t, value: 4000, hip_value: 5}
  CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED: {unsupported: *miopen-never, type: cudnnStatus_t, value: 4001}
  CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE: {unsupported: *miopen-never, type: cudnnStatus_t, value: 4002}
  CUDNN_STATUS_ALLOC_FAILED: {hip: miopenStatusAllocFailed, type: cudnnStatus_t, value: 4003, hip_value: 4}
  CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED: {hip: miopenStatusAllocFailed, type: cudnnStatus_t, value: 4003, hip_value: 4}
  CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: {unsupported: *miopen-never, type: cudnnStatus_t, value: 4004}
  CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM: {unsupported: *miopen-never, type: cudnnStatus_t, value: 4005}
  CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED: {unsupported: *miopen-never, type: cudnnStatus_t, value: 4006}
  CUDNN_STATUS_MAPPING_ERROR: {unsupported: *miopen-never, type: cudnnStatus_t, value: 4006}
  CUDNN_STATUS_EXECUTION_FAILED: {unsupported: *miopen-never, type: cudnnStatus_t, value: 5000}
  CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER: {unsupported: *miopen-never, type: cudnnStatus_t, value: 5001}
  CUDNN_STATUS_EXECUTION_FAILED_CUBLAS: {unsupported: *miopen-never, type: cudnnStatus_t, value: 5002}
  CUDNN_STATUS_EXECUTION_FAILED_CUDART: {unsupported: *miopen-never, type: cudnnStatus_t, value: 5003}
  CUDNN_STATUS_EXECUTION_FAILED_CURAND: {unsupported: *miopen-never, type: cudnnStatus_t, value: 5004}
  CUDNN_TENSOR_NCHW: {hip: miopenTensorNCHW, type: cudnnTensorFormat_t, value: 0}
  CUDNN_TENSOR_NHWC: {hip: miopenTensorNHWC, type: cudnnTensorFormat_t, value: 1}
  CUDNN_TENSOR_NCHW_VECT_C: {unsupported: *miopen-compose, type: cudnnTensorFormat_t, value: 2}
  CUDNN_WGRAD_MODE_ADD: {unsupported: *miopen-compose, type: cudnnWgradMode_t, value: 0}
  CUDNN_WGRAD_MODE_SET: {unsupported: *miopen-compose, type: cudnnWgradMode_t, value: 1}

macros:
  CUDNN_STATUS_CATEGORY: {unsupported: *miopen-never}
  CUDNN_STATUS_FULL_ERROR_CODE: {unsupported: *miopen-never}
  CUDNN_STATUS_SPECIFIC_ERROR: {unsupported: *miopen-never}

fields:
  cudnnConvolutionBwdDataAlgoPerfStruct.algo: {unsupported: &struct-field "HIP's struct has no such field; leave it out, or set the fields that HIP has for the purpose", type: cudnnConvolutionBwdDataAlgo_t}
  cudnnConvolutionBwdDataAlgoPerfStruct.status: {unsupported: *struct-field, type: cudnnStatus_t}
  cudnnConvolutionBwdDataAlgoPerfStruct.time: {type: float}
  cudnnConvolutionBwdDataAlgoPerfStruct.memory: {type: size_t}
  cudnnConvolutionBwdDataAlgoPerfStruct.determinism: {unsupported: *struct-field, type: cudnnDeterminism_t}
  cudnnConvolutionBwdDataAlgoPerfStruct.mathType: {unsupported: *struct-field, type: cudnnMathType_t}
  cudnnConvolutionBwdDataAlgoPerfStruct.reserved: {unsupported: &struct-padding "HIP's struct has no such padding; zero the whole struct instead", type: "int[3]"}
  cudnnConvolutionBwdFilterAlgoPerfStruct.algo: {type: cudnnConvolutionBwdFilterAlgo_t}
  cudnnConvolutionBwdFilterAlgoPerfStruct.status: {type: cudnnStatus_t}
  cudnnConvolutionBwdFilterAlgoPerfStruct.time: {type: float}
  cudnnConvolutionBwdFilterAlgoPerfStruct.memory: {type: size_t}
  cudnnConvolutionBwdFilterAlgoPerfStruct.determinism: {type: cudnnDeterminism_t}
  cudnnConvolutionBwdFilterAlgoPerfStruct.mathType: {type: cudnnMathType_t}
  cudnnConvolutionBwdFilterAlgoPerfStruct.reserved: {type: "int[3]"}
  cudnnConvolutionFwdAlgoPerfStruct.algo: {unsupported: *struct-field, type: cudnnConvolutionFwdAlgo_t}
  cudnnConvolutionFwdAlgoPerfStruct.status: {unsupported: *struct-field, type: cudnnStatus_t}
  cudnnConvolutionFwdAlgoPerfStruct.time: {type: float}
  cudnnConvolutionFwdAlgoPerfStruct.memory: {type: size_t}
  cudnnConvolutionFwdAlgoPerfStruct.determinism: {unsupported: *struct-field, type: cudnnDeterminism_t}
  cudnnConvolutionFwdAlgoPerfStruct.mathType: {unsupported: *struct-field, type: cudnnMathType_t}
  cudnnConvolutionFwdAlgoPerfStruct.reserved: {unsupported: *struct-padding, type: "int[3]"}
  cudnnDebugStruct.cudnn_version: {type: "unsigned int"}
  cudnnDebugStruct.cudnnStatus: {type: cudnnStatus_t}
  cudnnDebugStruct.time_sec: {type: "unsigned int"}
  cudnnDebugStruct.time_usec: {type: "unsigned int"}
  cudnnDebugStruct.time_delta: {type: "unsigned int"}
  cudnnDebugStruct.handle: {type: cudnnHandle_t}
  cudnnDebugStruct.stream: {type: cudaStream_t}
  cudnnDebugStruct.pid: {type: "unsigned long long"}
  cudnnDebugStruct.tid: {type: "unsigned long long"}
  cudnnDebugStruct.cudaDeviceId: {type: int}
  cudnnDebugStruct.reserved: {type: "int[15]"}
  cudnnFractionStruct.numerator: {type: long}
  cudnnFractionStruct.denominator: {type: long}
