version: 1
sea.efficiency.baseline: 15
voyage.drift.reading: moors
