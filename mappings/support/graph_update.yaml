version: 1
library: support-graph-update
title: Updates of graphs
support: graph_update.h
functions:
  cuGraphExecUpdate: hipGraphExecUpdate
  cuGraphExecUpdate_v2: hipGraphExecUpdate
types:
  cudaGraphExecUpdateResultInfo: {hip: hipGraphExecUpdateResultInfo, tagless: true}
  cudaGraphExecUpdateResultInfo_st: {hip: hipGraphExecUpdateResultInfo, tagless: true}
  CUgraphExecUpdateResultInfo: {hip: hipGraphExecUpdateResultInfo, tagless: true}
  CUgraphExecUpdateResultInfo_st: {hip: hipGraphExecUpdateResultInfo, tagless: true}
  CUgraphExecUpdateResultInfo_v1: {hip: hipGraphExecUpdateResultInfo, tagless: true}
fields:
  cudaGraphExecUpdateResultInfo_st.result: {}
  cudaGraphExecUpdateResultInfo_st.errorNode: {}
  cudaGraphExecUpdateResultInfo_st.errorFromNode: {}
  CUgraphExecUpdateResultInfo_st.result: {}
  CUgraphExecUpdateResultInfo_st.errorNode: {}
  CUgraphExecUpdateResultInfo_st.errorFromNode: {}
