<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.perceptron_lab.perceptron_lab</id>
  <!-- AppStream requires this. It covers this description alone, not the program. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Perceptron Lab</name>
  <name xml:lang="zh_CN">感知器实验室</name>
  <summary>See, step and rewind the training of a perceptron</summary>
  <summary xml:lang="zh_CN">观察、单步执行和回放感知器的训练过程</summary>
  <description>
    <p>
      Click points or open a data file, and watch a single-layer perceptron learn. Each step shows
      its arithmetic in the notation of your textbook, and can be rewound. When training fails, the
      program says why. It exports figures, animations, worked solutions and code.
    </p>
    <p xml:lang="zh_CN">
      单击添加样本点或打开数据文件，观察单层感知器如何学习。每一步都按教材的记号列出计算过程，并可随时回退。训练不收敛时，程序会说明原因。可导出图表、动画、解题过程和代码。
    </p>
  </description>
  <launchable type="desktop-id">perceptron-lab.desktop</launchable>
  <provides>
    <binary>perceptron-lab</binary>
    <mediatype>application/x-perceptron-lab</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
