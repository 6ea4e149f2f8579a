// Graphs. A launch puts the nodes into its stream one after the other, in an order that the edges allow.
#pragma once

#include "emulator/runtime/hip/stream.h"

#include <list>

namespace cu2hip {

struct Graph;

struct Node {
  Graph *graph;
  Operation operation;
  std::vector<Node *> dependencies;
  const Node *original = nullptr; ///< The node that it is a copy of.
  bool isEnabled = true;
};

/// An executable graph is a copy of one.
struct Graph {
  std::list<Node> nodes;

  std::unique_ptr<Graph> copy() const;
  std::vector<Node *> dependentsOf(const Node *node);
  Node &copyOf(hipGraphNode_t original);
  /// Its work as it stands now, as one operation. It refuses a cycle.
  Operation asOperation() const;
};

inline Graph &graphOf(hipGraph_t handle) { return needed(reinterpret_cast<Graph *>(handle)); }
inline Graph &graphOf(hipGraphExec_t handle) { return needed(reinterpret_cast<Graph *>(handle)); }
inline Node &nodeOf(hipGraphNode_t handle) { return needed(reinterpret_cast<Node *>(handle)); }
inline hipGraphNode_t handleOf(Node *node) { return reinterpret_cast<hipGraphNode_t>(node); }

hipGraphNode_t addNode(hipGraph_t graph, const std::vector<hipGraphNode_t> &dependencies, const Operation &operation);

} // namespace cu2hip
