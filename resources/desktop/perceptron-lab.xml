<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-perceptron-lab">
    <comment>Perceptron Lab project</comment>
    <comment xml:lang="zh_CN">感知器实验室项目</comment>
    <icon name="perceptron-lab"/>
    <glob pattern="*.plab"/>
    <magic>
      <match type="string" offset="0" value="perceptron-lab project "/>
    </magic>
  </mime-type>
</mime-info>
