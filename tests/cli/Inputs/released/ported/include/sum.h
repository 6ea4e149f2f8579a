#pragma once

/// The sum of the numbers from 0 to 63.
int sumOnDevice();
