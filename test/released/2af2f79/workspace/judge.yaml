language: javascript
languages:
  javascript:
    timeFactor: 3
