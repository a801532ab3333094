<?xml version="1.0"?>
<net name="Model137" version="11">
	<layers>
		<layer id="0" name="images" type="Parameter" version="opset1">
			<data shape="1,?,?,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="images">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="stages.0.0.weight" type="Parameter" version="opset1">
			<data shape="32,3,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.1">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="stages.0.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.3">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="stages.0.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.1">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="stages.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.1">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="stages.0.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.1">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="stages.0.2.0.conv.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.5">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="stages.0.2.0.bn1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.7">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="stages.0.2.0.bn1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.3">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="stages.0.2.0.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.3">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="stages.0.2.0.bn1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.3">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="stages.0.2.1.conv.weight" type="Parameter" version="opset1">
			<data shape="32,32,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.9">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="stages.0.2.1.bn1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.11">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="stages.0.2.1.bn1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.5">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="stages.0.2.1.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.5">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="stages.0.2.1.bn1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.5">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="stages.1.0.conv.weight" type="Parameter" version="opset1">
			<data shape="96,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.13">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="stages.1.0.bn1.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.15">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="stages.1.0.bn1.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.7">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="stages.1.0.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.7">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="stages.1.0.bn1.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.7">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="stages.1.1.conv.weight" type="Parameter" version="opset1">
			<data shape="64,96,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.17">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="stages.1.1.bn1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.19">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="stages.1.1.bn1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.9">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="stages.1.1.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.9">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="stages.1.1.bn1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.9">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="stages.2.0.dw_start.conv.weight" type="Parameter" version="opset1">
			<data shape="64,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.21">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="stages.2.0.dw_start.bn.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.23">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="stages.2.0.dw_start.bn.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.11">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="stages.2.0.dw_start.bn.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.11">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="stages.2.0.dw_start.bn.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.11">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="stages.2.0.pw_exp.conv.weight" type="Parameter" version="opset1">
			<data shape="192,64,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.25">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="stages.2.0.pw_exp.bn.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.27">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="stages.2.0.pw_exp.bn.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.13">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="stages.2.0.pw_exp.bn.running_mean" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.13">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="stages.2.0.pw_exp.bn.running_var" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.13">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="stages.2.0.dw_mid.conv.weight" type="Parameter" version="opset1">
			<data shape="192,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.29">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="stages.2.0.dw_mid.bn.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.31">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="stages.2.0.dw_mid.bn.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.15">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="stages.2.0.dw_mid.bn.running_mean" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.15">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="stages.2.0.dw_mid.bn.running_var" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.15">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="stages.2.0.pw_proj.conv.weight" type="Parameter" version="opset1">
			<data shape="96,192,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.33">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="stages.2.0.pw_proj.bn.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.35">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="stages.2.0.pw_proj.bn.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.17">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="stages.2.0.pw_proj.bn.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.17">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="stages.2.0.pw_proj.bn.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.17">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="stages.2.1.pw_exp.conv.weight" type="Parameter" version="opset1">
			<data shape="192,96,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.37">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="stages.2.1.pw_exp.bn.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.39">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="stages.2.1.pw_exp.bn.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.19">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="stages.2.1.pw_exp.bn.running_mean" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.19">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="stages.2.1.pw_exp.bn.running_var" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.19">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="stages.2.1.dw_mid.conv.weight" type="Parameter" version="opset1">
			<data shape="192,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.41">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="stages.2.1.dw_mid.bn.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.43">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="stages.2.1.dw_mid.bn.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.21">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="stages.2.1.dw_mid.bn.running_mean" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.21">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="stages.2.1.dw_mid.bn.running_var" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.21">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="stages.2.1.pw_proj.conv.weight" type="Parameter" version="opset1">
			<data shape="96,192,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.45">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="stages.2.1.pw_proj.bn.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.47">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="stages.2.1.pw_proj.bn.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.23">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="stages.2.1.pw_proj.bn.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.23">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="stages.2.1.pw_proj.bn.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.23">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="stages.2.2.pw_exp.conv.weight" type="Parameter" version="opset1">
			<data shape="192,96,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.49">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="stages.2.2.pw_exp.bn.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.51">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="stages.2.2.pw_exp.bn.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.25">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="stages.2.2.pw_exp.bn.running_mean" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.25">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="stages.2.2.pw_exp.bn.running_var" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.25">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="stages.2.2.dw_mid.conv.weight" type="Parameter" version="opset1">
			<data shape="192,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.53">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="stages.2.2.dw_mid.bn.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.55">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="stages.2.2.dw_mid.bn.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.27">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="stages.2.2.dw_mid.bn.running_mean" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.27">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="stages.2.2.dw_mid.bn.running_var" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.27">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="stages.2.2.pw_proj.conv.weight" type="Parameter" version="opset1">
			<data shape="96,192,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.57">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="stages.2.2.pw_proj.bn.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.59">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="stages.2.2.pw_proj.bn.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.29">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="stages.2.2.pw_proj.bn.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.29">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="stages.2.2.pw_proj.bn.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.29">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="stages.2.3.pw_exp.conv.weight" type="Parameter" version="opset1">
			<data shape="192,96,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.61">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="stages.2.3.pw_exp.bn.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.63">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="stages.2.3.pw_exp.bn.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.31">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="stages.2.3.pw_exp.bn.running_mean" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.31">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="stages.2.3.pw_exp.bn.running_var" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.31">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="stages.2.3.dw_mid.conv.weight" type="Parameter" version="opset1">
			<data shape="192,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.65">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="stages.2.3.dw_mid.bn.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.67">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="stages.2.3.dw_mid.bn.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.33">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="stages.2.3.dw_mid.bn.running_mean" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.33">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="stages.2.3.dw_mid.bn.running_var" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.33">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="stages.2.3.pw_proj.conv.weight" type="Parameter" version="opset1">
			<data shape="96,192,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.69">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="stages.2.3.pw_proj.bn.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.71">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="stages.2.3.pw_proj.bn.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.35">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="stages.2.3.pw_proj.bn.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.35">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="stages.2.3.pw_proj.bn.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.35">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="stages.2.4.pw_exp.conv.weight" type="Parameter" version="opset1">
			<data shape="192,96,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.73">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="stages.2.4.pw_exp.bn.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.75">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="stages.2.4.pw_exp.bn.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.37">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="stages.2.4.pw_exp.bn.running_mean" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.37">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="stages.2.4.pw_exp.bn.running_var" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.37">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="stages.2.4.dw_mid.conv.weight" type="Parameter" version="opset1">
			<data shape="192,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.77">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="stages.2.4.dw_mid.bn.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.79">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="stages.2.4.dw_mid.bn.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.39">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="stages.2.4.dw_mid.bn.running_mean" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.39">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="stages.2.4.dw_mid.bn.running_var" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.39">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="stages.2.4.pw_proj.conv.weight" type="Parameter" version="opset1">
			<data shape="96,192,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.81">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="stages.2.4.pw_proj.bn.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.83">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="stages.2.4.pw_proj.bn.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.41">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="stages.2.4.pw_proj.bn.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.41">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="stages.2.4.pw_proj.bn.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.41">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="stages.2.5.dw_start.conv.weight" type="Parameter" version="opset1">
			<data shape="96,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.85">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="stages.2.5.dw_start.bn.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.87">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="stages.2.5.dw_start.bn.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.43">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="stages.2.5.dw_start.bn.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.43">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="stages.2.5.dw_start.bn.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.43">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="stages.2.5.pw_exp.conv.weight" type="Parameter" version="opset1">
			<data shape="384,96,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.89">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="stages.2.5.pw_exp.bn.weight" type="Parameter" version="opset1">
			<data shape="384" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.91">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="stages.2.5.pw_exp.bn.bias" type="Parameter" version="opset1">
			<data shape="384" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.45">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="stages.2.5.pw_exp.bn.running_mean" type="Parameter" version="opset1">
			<data shape="384" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.45">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="stages.2.5.pw_exp.bn.running_var" type="Parameter" version="opset1">
			<data shape="384" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.45">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="stages.2.5.pw_proj.conv.weight" type="Parameter" version="opset1">
			<data shape="96,384,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.93">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="stages.2.5.pw_proj.bn.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.95">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="stages.2.5.pw_proj.bn.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.47">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="stages.2.5.pw_proj.bn.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.47">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="stages.2.5.pw_proj.bn.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.47">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="stages.3.0.dw_start.conv.weight" type="Parameter" version="opset1">
			<data shape="96,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.97">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="stages.3.0.dw_start.bn.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.99">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="stages.3.0.dw_start.bn.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.49">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="stages.3.0.dw_start.bn.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.49">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="stages.3.0.dw_start.bn.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.49">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="stages.3.0.pw_exp.conv.weight" type="Parameter" version="opset1">
			<data shape="576,96,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.101">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="stages.3.0.pw_exp.bn.weight" type="Parameter" version="opset1">
			<data shape="576" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.103">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="stages.3.0.pw_exp.bn.bias" type="Parameter" version="opset1">
			<data shape="576" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.51">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="stages.3.0.pw_exp.bn.running_mean" type="Parameter" version="opset1">
			<data shape="576" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.51">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="stages.3.0.pw_exp.bn.running_var" type="Parameter" version="opset1">
			<data shape="576" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.51">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="stages.3.0.dw_mid.conv.weight" type="Parameter" version="opset1">
			<data shape="576,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.105">
					<dim>576</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="stages.3.0.dw_mid.bn.weight" type="Parameter" version="opset1">
			<data shape="576" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.107">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="stages.3.0.dw_mid.bn.bias" type="Parameter" version="opset1">
			<data shape="576" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.53">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="stages.3.0.dw_mid.bn.running_mean" type="Parameter" version="opset1">
			<data shape="576" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.53">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="stages.3.0.dw_mid.bn.running_var" type="Parameter" version="opset1">
			<data shape="576" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.53">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="stages.3.0.pw_proj.conv.weight" type="Parameter" version="opset1">
			<data shape="128,576,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.109">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="stages.3.0.pw_proj.bn.weight" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.111">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="stages.3.0.pw_proj.bn.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.55">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="stages.3.0.pw_proj.bn.running_mean" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.55">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="stages.3.0.pw_proj.bn.running_var" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.55">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="stages.3.1.dw_start.conv.weight" type="Parameter" version="opset1">
			<data shape="128,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.113">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="stages.3.1.dw_start.bn.weight" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.115">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="stages.3.1.dw_start.bn.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.57">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="stages.3.1.dw_start.bn.running_mean" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.57">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="stages.3.1.dw_start.bn.running_var" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.57">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="stages.3.1.pw_exp.conv.weight" type="Parameter" version="opset1">
			<data shape="512,128,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.117">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="stages.3.1.pw_exp.bn.weight" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.119">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="stages.3.1.pw_exp.bn.bias" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.59">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="stages.3.1.pw_exp.bn.running_mean" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.59">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="stages.3.1.pw_exp.bn.running_var" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.59">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="stages.3.1.dw_mid.conv.weight" type="Parameter" version="opset1">
			<data shape="512,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.121">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="stages.3.1.dw_mid.bn.weight" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.123">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="stages.3.1.dw_mid.bn.bias" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.61">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="stages.3.1.dw_mid.bn.running_mean" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.61">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="stages.3.1.dw_mid.bn.running_var" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.61">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="stages.3.1.pw_proj.conv.weight" type="Parameter" version="opset1">
			<data shape="128,512,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.125">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="stages.3.1.pw_proj.bn.weight" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.127">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="stages.3.1.pw_proj.bn.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.63">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="stages.3.1.pw_proj.bn.running_mean" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.63">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="stages.3.1.pw_proj.bn.running_var" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.63">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="stages.3.2.pw_exp.conv.weight" type="Parameter" version="opset1">
			<data shape="512,128,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.129">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="stages.3.2.pw_exp.bn.weight" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.131">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="stages.3.2.pw_exp.bn.bias" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.65">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="stages.3.2.pw_exp.bn.running_mean" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.65">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="stages.3.2.pw_exp.bn.running_var" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.65">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="stages.3.2.dw_mid.conv.weight" type="Parameter" version="opset1">
			<data shape="512,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.133">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="stages.3.2.dw_mid.bn.weight" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.135">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="stages.3.2.dw_mid.bn.bias" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.67">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="stages.3.2.dw_mid.bn.running_mean" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.67">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="stages.3.2.dw_mid.bn.running_var" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.67">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="stages.3.2.pw_proj.conv.weight" type="Parameter" version="opset1">
			<data shape="128,512,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.137">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="stages.3.2.pw_proj.bn.weight" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.139">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="stages.3.2.pw_proj.bn.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.69">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="stages.3.2.pw_proj.bn.running_mean" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.69">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="stages.3.2.pw_proj.bn.running_var" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.69">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="stages.3.3.pw_exp.conv.weight" type="Parameter" version="opset1">
			<data shape="384,128,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.141">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="stages.3.3.pw_exp.bn.weight" type="Parameter" version="opset1">
			<data shape="384" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.143">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="stages.3.3.pw_exp.bn.bias" type="Parameter" version="opset1">
			<data shape="384" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.71">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="stages.3.3.pw_exp.bn.running_mean" type="Parameter" version="opset1">
			<data shape="384" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.71">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="stages.3.3.pw_exp.bn.running_var" type="Parameter" version="opset1">
			<data shape="384" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.71">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="stages.3.3.dw_mid.conv.weight" type="Parameter" version="opset1">
			<data shape="384,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.145">
					<dim>384</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="stages.3.3.dw_mid.bn.weight" type="Parameter" version="opset1">
			<data shape="384" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.147">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="stages.3.3.dw_mid.bn.bias" type="Parameter" version="opset1">
			<data shape="384" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.73">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="stages.3.3.dw_mid.bn.running_mean" type="Parameter" version="opset1">
			<data shape="384" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.73">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="stages.3.3.dw_mid.bn.running_var" type="Parameter" version="opset1">
			<data shape="384" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.73">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="stages.3.3.pw_proj.conv.weight" type="Parameter" version="opset1">
			<data shape="128,384,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.149">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="stages.3.3.pw_proj.bn.weight" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.151">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="stages.3.3.pw_proj.bn.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.75">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="stages.3.3.pw_proj.bn.running_mean" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.75">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="stages.3.3.pw_proj.bn.running_var" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.75">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="stages.3.4.pw_exp.conv.weight" type="Parameter" version="opset1">
			<data shape="512,128,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.153">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="stages.3.4.pw_exp.bn.weight" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.155">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="stages.3.4.pw_exp.bn.bias" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.77">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="stages.3.4.pw_exp.bn.running_mean" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.77">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="stages.3.4.pw_exp.bn.running_var" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.77">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="stages.3.4.dw_mid.conv.weight" type="Parameter" version="opset1">
			<data shape="512,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.157">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="stages.3.4.dw_mid.bn.weight" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.159">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="stages.3.4.dw_mid.bn.bias" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.79">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="stages.3.4.dw_mid.bn.running_mean" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.79">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="stages.3.4.dw_mid.bn.running_var" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.79">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="stages.3.4.pw_proj.conv.weight" type="Parameter" version="opset1">
			<data shape="128,512,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.161">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="stages.3.4.pw_proj.bn.weight" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.163">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="stages.3.4.pw_proj.bn.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.81">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="stages.3.4.pw_proj.bn.running_mean" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.81">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="stages.3.4.pw_proj.bn.running_var" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.81">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="stages.3.5.pw_exp.conv.weight" type="Parameter" version="opset1">
			<data shape="512,128,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.165">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="stages.3.5.pw_exp.bn.weight" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.167">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="stages.3.5.pw_exp.bn.bias" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.83">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="stages.3.5.pw_exp.bn.running_mean" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.83">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="stages.3.5.pw_exp.bn.running_var" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.83">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="stages.3.5.dw_mid.conv.weight" type="Parameter" version="opset1">
			<data shape="512,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.169">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="stages.3.5.dw_mid.bn.weight" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.171">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="stages.3.5.dw_mid.bn.bias" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.85">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="stages.3.5.dw_mid.bn.running_mean" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.85">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="stages.3.5.dw_mid.bn.running_var" type="Parameter" version="opset1">
			<data shape="512" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.85">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="stages.3.5.pw_proj.conv.weight" type="Parameter" version="opset1">
			<data shape="128,512,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.173">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="stages.3.5.pw_proj.bn.weight" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.175">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="stages.3.5.pw_proj.bn.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.87">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="stages.3.5.pw_proj.bn.running_mean" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.87">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="stages.3.5.pw_proj.bn.running_var" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.87">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="stages.4.0.conv.weight" type="Parameter" version="opset1">
			<data shape="960,128,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.177">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="stages.4.0.bn1.weight" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.179">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="stages.4.0.bn1.bias" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.89">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="stages.4.0.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.89">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="stages.4.0.bn1.running_var" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.89">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="project.0.weight" type="Parameter" version="opset1">
			<data shape="1120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight">
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="project.0.bias" type="Parameter" version="opset1">
			<data shape="1120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias">
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="project.0.running_mean" type="Parameter" version="opset1">
			<data shape="1120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean">
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="project.0.running_var" type="Parameter" version="opset1">
			<data shape="1120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var">
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="project.2.weight" type="Parameter" version="opset1">
			<data shape="128,1120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="231">
					<dim>128</dim>
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Convert_69867" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Constant_63524" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="0" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="aten::to/Convert" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="242">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Constant_76086" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="32" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="aten::sub/Subtract" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="245">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Constant_63544" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="44" size="12" />
			<output>
				<port id="0" precision="FP32" names="246">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Multiply_70091" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="267,input.3">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Constant_76092" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="ShapeOf_76095" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Broadcast_76094" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Concat_76096" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Reshape_76099" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Constant_77105" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Multiply_76101" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Add_76102" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Constant_77106" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="Add_76089" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Sqrt_76090" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Divide_76091" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Reshape_76097" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Multiply_76103" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Reshape_76098" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="aten::batch_norm/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="272_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="aten::relu_/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="272,input.5">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="aten::_convolution/Convolution_1" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="293,input.9">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Constant_76109" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="ShapeOf_76112" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="Broadcast_76111" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Concat_76113" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Reshape_76116" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Constant_77107" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Multiply_76118" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Add_76119" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Constant_77108" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="Add_76106" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="Sqrt_76107" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="Divide_76108" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="Reshape_76114" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Multiply_76120" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Reshape_76115" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="aten::batch_norm/BatchNormInference_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="298_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="aten::relu_/Relu_1" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="298,input.11">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="aten::_convolution/Convolution_2" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="319,input.15">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="Constant_76126" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="ShapeOf_76129" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Broadcast_76128" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Concat_76130" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Reshape_76133" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Constant_77109" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Multiply_76135" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Add_76136" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Constant_77110" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Add_76123" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="Sqrt_76124" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="Divide_76125" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Reshape_76131" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="Multiply_76137" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Reshape_76132" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="aten::batch_norm/BatchNormInference_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="324_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="aten::relu_/Relu_2" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="324,input.17">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="aten::_convolution/Convolution_3" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="345,input.19">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Constant_76143" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="ShapeOf_76146" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Broadcast_76145" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Concat_76147" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Reshape_76150" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Constant_77111" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Multiply_76152" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Add_76153" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Constant_77112" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Add_76140" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Sqrt_76141" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Divide_76142" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Reshape_76148" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="Multiply_76154" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Reshape_76149" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="aten::batch_norm/BatchNormInference_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="350_1">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="aten::relu_/Relu_3" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="350,input.21">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="aten::_convolution/Convolution_4" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="371,input.25">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Constant_76160" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="ShapeOf_76163" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Broadcast_76162" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Concat_76164" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Reshape_76167" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Constant_77113" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="Multiply_76169" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Add_76170" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Constant_77114" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Add_76157" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Sqrt_76158" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Divide_76159" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Reshape_76165" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Multiply_76171" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Reshape_76166" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="aten::batch_norm/BatchNormInference_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="376_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="aten::relu_/Relu_4" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="376,input.27">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="Constant_63900" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="88" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="383">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="ShapeOf_77991" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="Constant_77992" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Constant_77993" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="334" name="Gather_77994" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Constant_63947" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Constant_63957" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="403,input.29">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="Constant_76177" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="ShapeOf_76180" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Broadcast_76179" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Concat_76181" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Reshape_76184" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Constant_77115" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Multiply_76186" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Add_76187" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Constant_77116" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Add_76174" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Sqrt_76175" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="Divide_76176" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="Reshape_76182" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Multiply_76188" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Reshape_76183" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="aten::batch_norm/BatchNormInference_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="408,input.31">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="aten::_convolution/Convolution_5" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="428,input.33">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Constant_76194" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="ShapeOf_76197" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Broadcast_76196" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="Concat_76198" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Reshape_76201" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Constant_77117" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Multiply_76203" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Add_76204" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Constant_77118" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Add_76191" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Sqrt_76192" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Divide_76193" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Reshape_76199" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Multiply_76205" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Reshape_76200" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="aten::batch_norm/BatchNormInference_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="433_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="aten::relu_/Relu_5" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="433,input.35">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="136" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="ShapeOf_78007" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Constant_78008" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Constant_78009" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="383" name="Gather_78010" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="aten::_convolution/Divide_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Constant_64133" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="aten::_convolution/Constant_9" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="aten::_convolution/Constant_10" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="aten::_convolution/Constant_11" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Constant_64143" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="aten::_convolution/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="aten::_convolution/GroupConvolution_1" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="454,input.39">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Constant_76211" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="ShapeOf_76214" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Broadcast_76213" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Concat_76215" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Reshape_76218" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Constant_77119" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Multiply_76220" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Add_76221" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="Constant_77120" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Add_76208" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="Sqrt_76209" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Divide_76210" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Reshape_76216" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Multiply_76222" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Reshape_76217" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="aten::batch_norm/BatchNormInference_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="459_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="aten::relu_/Relu_6" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="459,input.41">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="aten::_convolution/Convolution_6" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="480,input.45">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Constant_76228" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="ShapeOf_76231" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Broadcast_76230" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="Concat_76232" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="Reshape_76235" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Constant_77121" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="Multiply_76237" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Add_76238" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Constant_77122" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Add_76225" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Sqrt_76226" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Divide_76227" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="Reshape_76233" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Multiply_76239" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Reshape_76234" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="aten::batch_norm/BatchNormInference_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="485,input.47">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="aten::_convolution/Convolution_7" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="505,input.49">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Constant_76245" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="ShapeOf_76248" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Broadcast_76247" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Concat_76249" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Reshape_76252" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Constant_77123" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Multiply_76254" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Add_76255" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Constant_77124" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Add_76242" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Sqrt_76243" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Divide_76244" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="Reshape_76250" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Multiply_76256" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Reshape_76251" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="aten::batch_norm/BatchNormInference_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="510_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="aten::relu_/Relu_7" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="510,input.51">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="aten::_convolution/Constant_12" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="136" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="ShapeOf_78025" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Constant_78026" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Constant_78027" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="450" name="Gather_78028" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="aten::_convolution/Divide_2" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Constant_64385" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="aten::_convolution/Constant_15" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="aten::_convolution/Constant_16" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="aten::_convolution/Constant_17" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Constant_64395" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="aten::_convolution/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="aten::_convolution/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="aten::_convolution/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="aten::_convolution/GroupConvolution_2" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="531,input.55">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Constant_76262" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="ShapeOf_76265" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Broadcast_76264" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Concat_76266" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Reshape_76269" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="Constant_77125" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Multiply_76271" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Add_76272" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Constant_77126" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Add_76259" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Sqrt_76260" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Divide_76261" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Reshape_76267" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Multiply_76273" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Reshape_76268" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="aten::batch_norm/BatchNormInference_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="536_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="aten::relu_/Relu_8" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="536,input.57">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="aten::_convolution/Convolution_8" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="557,input.61">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Constant_76279" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="ShapeOf_76282" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Broadcast_76281" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Concat_76283" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Reshape_76286" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Constant_77127" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Multiply_76288" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Add_76289" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Constant_77128" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Add_76276" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Sqrt_76277" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="Divide_76278" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Reshape_76284" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="Multiply_76290" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Reshape_76285" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="aten::batch_norm/BatchNormInference_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="562,x.1">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="564,input.63">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="aten::_convolution/Convolution_9" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="584,input.65">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="Constant_76296" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="ShapeOf_76299" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Broadcast_76298" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Concat_76300" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Reshape_76303" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Constant_77129" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="Multiply_76305" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="Add_76306" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Constant_77130" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Add_76293" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Sqrt_76294" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="Divide_76295" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Reshape_76301" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="Multiply_76307" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Reshape_76302" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="aten::batch_norm/BatchNormInference_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="589_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="aten::relu_/Relu_9" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="589,input.67">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="aten::_convolution/Constant_18" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="136" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="ShapeOf_78043" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Constant_78044" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Constant_78045" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="518" name="Gather_78046" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="aten::_convolution/Divide_3" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Constant_64644" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="aten::_convolution/Constant_21" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="aten::_convolution/Constant_22" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="aten::_convolution/Constant_23" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Constant_64654" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="aten::_convolution/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="aten::_convolution/Concat_3" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="aten::_convolution/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="aten::_convolution/GroupConvolution_3" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="610,input.71">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Constant_76313" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="ShapeOf_76316" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="Broadcast_76315" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Concat_76317" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="Reshape_76320" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_77131" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Multiply_76322" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="Add_76323" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="Constant_77132" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Add_76310" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Sqrt_76311" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="Divide_76312" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Reshape_76318" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Multiply_76324" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Reshape_76319" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="aten::batch_norm/BatchNormInference_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="615_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="aten::relu_/Relu_10" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="615,input.73">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="aten::_convolution/Convolution_10" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="636,input.77">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="Constant_76330" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="ShapeOf_76333" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Broadcast_76332" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Concat_76334" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Reshape_76337" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Constant_77133" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Multiply_76339" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Add_76340" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Constant_77134" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Add_76327" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Sqrt_76328" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Divide_76329" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Reshape_76335" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Multiply_76341" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="Reshape_76336" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="aten::batch_norm/BatchNormInference_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="641,x.3">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="643,input.79">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="aten::_convolution/Convolution_11" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="663,input.81">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Constant_76347" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="ShapeOf_76350" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="Broadcast_76349" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="Concat_76351" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Reshape_76354" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Constant_77135" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Multiply_76356" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Add_76357" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Constant_77136" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Add_76344" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Sqrt_76345" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Divide_76346" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Reshape_76352" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Multiply_76358" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Reshape_76353" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="aten::batch_norm/BatchNormInference_15" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="668_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="aten::relu_/Relu_11" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="668,input.83">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="aten::_convolution/Constant_24" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="136" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="ShapeOf_78061" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Constant_78062" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Constant_78063" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="586" name="Gather_78064" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="aten::_convolution/Divide_4" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="Constant_64903" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="aten::_convolution/Constant_27" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="aten::_convolution/Constant_28" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="aten::_convolution/Constant_29" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Constant_64913" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="aten::_convolution/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="aten::_convolution/Concat_4" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="aten::_convolution/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="aten::_convolution/GroupConvolution_4" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="689,input.87">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="Constant_76364" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="ShapeOf_76367" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="Broadcast_76366" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="Concat_76368" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="Reshape_76371" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="Constant_77137" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Multiply_76373" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Add_76374" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Constant_77138" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Add_76361" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Sqrt_76362" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Divide_76363" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Reshape_76369" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Multiply_76375" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="Reshape_76370" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="aten::batch_norm/BatchNormInference_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="694_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="aten::relu_/Relu_12" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="694,input.89">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="aten::_convolution/Convolution_12" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="715,input.93">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="Constant_76381" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="ShapeOf_76384" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="Broadcast_76383" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Concat_76385" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Reshape_76388" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Constant_77139" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Multiply_76390" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Add_76391" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="Constant_77140" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="Add_76378" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Sqrt_76379" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="Divide_76380" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Reshape_76386" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Multiply_76392" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Reshape_76387" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="aten::batch_norm/BatchNormInference_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="720,x.5">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="aten::add/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="722,input.95">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="aten::_convolution/Convolution_13" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="742,input.97">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="Constant_76398" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="ShapeOf_76401" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Broadcast_76400" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Concat_76402" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="Reshape_76405" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Constant_77141" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Multiply_76407" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="Add_76408" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="Constant_77142" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Add_76395" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="Sqrt_76396" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="Divide_76397" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="Reshape_76403" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Multiply_76409" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Reshape_76404" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="aten::batch_norm/BatchNormInference_18" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="747_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="aten::relu_/Relu_13" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="747,input.99">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="aten::_convolution/Constant_30" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="136" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="ShapeOf_78079" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="Constant_78080" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Constant_78081" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="654" name="Gather_78082" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="aten::_convolution/Divide_5" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="Constant_65162" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="aten::_convolution/Constant_33" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="aten::_convolution/Constant_34" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="aten::_convolution/Constant_35" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Constant_65172" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="aten::_convolution/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="aten::_convolution/Concat_5" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="aten::_convolution/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="aten::_convolution/GroupConvolution_5" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="768,input.103">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="Constant_76415" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="ShapeOf_76418" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="Broadcast_76417" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="Concat_76419" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="Reshape_76422" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="Constant_77143" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="Multiply_76424" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="Add_76425" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="Constant_77144" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="Add_76412" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="Sqrt_76413" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Divide_76414" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="Reshape_76420" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="Multiply_76426" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Reshape_76421" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="aten::batch_norm/BatchNormInference_19" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="773_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="aten::relu_/Relu_14" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="773,input.105">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="aten::_convolution/Convolution_14" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="794,input.109">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="Constant_76432" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="ShapeOf_76435" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Broadcast_76434" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Concat_76436" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Reshape_76439" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="Constant_77145" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="Multiply_76441" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Add_76442" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Constant_77146" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Add_76429" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="Sqrt_76430" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="Divide_76431" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Reshape_76437" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Multiply_76443" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="Reshape_76438" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="aten::batch_norm/BatchNormInference_20" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="799,x.7">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="aten::add/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="801,input.111">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="aten::_convolution/Constant_36" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="140" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="ShapeOf_78095" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="Constant_78096" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="Constant_78097" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="704" name="Gather_78098" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="aten::_convolution/Divide_6" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="Constant_65355" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="aten::_convolution/Constant_39" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="aten::_convolution/Constant_40" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="aten::_convolution/Constant_41" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="Constant_65365" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="aten::_convolution/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="aten::_convolution/Concat_6" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="aten::_convolution/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="aten::_convolution/GroupConvolution_6" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="821,input.113">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="Constant_76449" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="ShapeOf_76452" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="Broadcast_76451" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="Concat_76453" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="Reshape_76456" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Constant_77147" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="Multiply_76458" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="Add_76459" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="Constant_77148" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="Add_76446" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="Sqrt_76447" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Divide_76448" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="Reshape_76454" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="Multiply_76460" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="Reshape_76455" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="aten::batch_norm/BatchNormInference_21" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="826,input.115">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="aten::_convolution/Convolution_15" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="846,input.117">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="Constant_76466" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="ShapeOf_76469" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="Broadcast_76468" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="Concat_76470" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="Reshape_76473" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="Constant_77149" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Multiply_76475" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Add_76476" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Constant_77150" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Add_76463" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="Sqrt_76464" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Divide_76465" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="Reshape_76471" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="Multiply_76477" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="Reshape_76472" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="aten::batch_norm/BatchNormInference_22" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="851_1">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="aten::relu_/Relu_15" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="851,input.119">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="aten::_convolution/Convolution_16" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="872,input.123">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="Constant_76483" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="ShapeOf_76486" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="Broadcast_76485" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="Concat_76487" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Reshape_76490" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="Constant_77151" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="Multiply_76492" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Add_76493" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="Constant_77152" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Add_76480" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="Sqrt_76481" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="Divide_76482" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="Reshape_76488" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="Multiply_76494" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="Reshape_76489" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="aten::batch_norm/BatchNormInference_23" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="877,x.9">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="aten::add/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="879,features.5">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="Constant_65589" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="88" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="aten::mean/ReduceMean_1" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="885">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="aten::_convolution/Constant_42" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="140" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="ShapeOf_78113" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Constant_78114" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Constant_78115" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="773" name="Gather_78116" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="aten::_convolution/Divide_7" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="Constant_65636" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="aten::_convolution/Constant_45" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="aten::_convolution/Constant_46" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="aten::_convolution/Constant_47" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="Constant_65646" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="aten::_convolution/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="aten::_convolution/Concat_7" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="aten::_convolution/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="aten::_convolution/GroupConvolution_7" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="905,input.125">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="Constant_76500" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="ShapeOf_76503" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="Broadcast_76502" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="Concat_76504" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="Reshape_76507" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="Constant_77153" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="Multiply_76509" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="Add_76510" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="Constant_77154" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Add_76497" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="Sqrt_76498" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="Divide_76499" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Reshape_76505" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="Multiply_76511" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="Reshape_76506" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="aten::batch_norm/BatchNormInference_24" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="910,input.127">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="aten::_convolution/Convolution_17" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="930,input.129">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="Constant_76517" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="ShapeOf_76520" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="Broadcast_76519" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="Concat_76521" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="Reshape_76524" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="Constant_77155" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="Multiply_76526" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="Add_76527" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="Constant_77156" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="Add_76514" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="Sqrt_76515" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="Divide_76516" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Reshape_76522" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="Multiply_76528" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="Reshape_76523" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="aten::batch_norm/BatchNormInference_25" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="935_1">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="aten::relu_/Relu_16" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="935,input.131">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="aten::_convolution/Constant_48" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="144" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="ShapeOf_78129" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="Constant_78130" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="Constant_78131" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="822" name="Gather_78132" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="aten::_convolution/Divide_8" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="Constant_65822" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="aten::_convolution/Constant_51" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="aten::_convolution/Constant_52" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="aten::_convolution/Constant_53" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="Constant_65832" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="aten::_convolution/Slice_8" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="aten::_convolution/Concat_8" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="aten::_convolution/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="aten::_convolution/GroupConvolution_8" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="956,input.135">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Constant_76534" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="ShapeOf_76537" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="Broadcast_76536" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="Concat_76538" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="Reshape_76541" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="Constant_77157" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="Multiply_76543" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="Add_76544" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="Constant_77158" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="Add_76531" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="Sqrt_76532" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="Divide_76533" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="Reshape_76539" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="Multiply_76545" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="Reshape_76540" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="aten::batch_norm/BatchNormInference_26" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="961_1">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="aten::relu_/Relu_17" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="961,input.137">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="aten::_convolution/Convolution_18" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="982,input.141">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="Constant_76551" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="ShapeOf_76554" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="Broadcast_76553" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="Concat_76555" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="Reshape_76558" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="Constant_77159" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="Multiply_76560" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="Add_76561" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="Constant_77160" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="Add_76548" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="Sqrt_76549" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="Divide_76550" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="Reshape_76556" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="Multiply_76562" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="Reshape_76557" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="aten::batch_norm/BatchNormInference_27" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="987,input.143">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="aten::_convolution/Constant_54" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="148" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="ShapeOf_78145" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="Constant_78146" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="Constant_78147" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="871" name="Gather_78148" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="aten::_convolution/Divide_9" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="Constant_66008" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="aten::_convolution/Constant_57" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="aten::_convolution/Constant_58" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="aten::_convolution/Constant_59" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="Constant_66018" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="aten::_convolution/Slice_9" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="aten::_convolution/Concat_9" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="aten::_convolution/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="aten::_convolution/GroupConvolution_9" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1007,input.145">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="Constant_76568" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="ShapeOf_76571" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="Broadcast_76570" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="Concat_76572" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="Reshape_76575" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Constant_77161" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="Multiply_76577" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="Add_76578" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="Constant_77162" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="Add_76565" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="Sqrt_76566" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="Divide_76567" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="Reshape_76573" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="Multiply_76579" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="Reshape_76574" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="aten::batch_norm/BatchNormInference_28" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1012,input.147">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="aten::_convolution/Convolution_19" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1032,input.149">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Constant_76585" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="ShapeOf_76588" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="Broadcast_76587" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="Concat_76589" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="Reshape_76592" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="Constant_77163" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="Multiply_76594" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="Add_76595" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="Constant_77164" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="Add_76582" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="Sqrt_76583" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="Divide_76584" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="Reshape_76590" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="Multiply_76596" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="Reshape_76591" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="aten::batch_norm/BatchNormInference_29" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1037_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="aten::relu_/Relu_18" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1037,input.151">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="aten::_convolution/Constant_60" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="152" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="ShapeOf_78161" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="Constant_78162" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="Constant_78163" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="920" name="Gather_78164" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="aten::_convolution/Divide_10" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="Constant_66194" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="aten::_convolution/Constant_63" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="aten::_convolution/Constant_64" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="aten::_convolution/Constant_65" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="Constant_66204" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="aten::_convolution/Slice_10" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="aten::_convolution/Concat_10" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="aten::_convolution/Reshape_10" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="aten::_convolution/GroupConvolution_10" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1058,input.155">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="Constant_76602" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="ShapeOf_76605" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="Broadcast_76604" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="Concat_76606" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="Reshape_76609" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="Constant_77165" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="Multiply_76611" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="Add_76612" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="Constant_77166" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Add_76599" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="Sqrt_76600" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Divide_76601" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="Reshape_76607" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="Multiply_76613" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="Reshape_76608" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="aten::batch_norm/BatchNormInference_30" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1063_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="aten::relu_/Relu_19" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1063,input.157">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="aten::_convolution/Convolution_20" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1084,input.161">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="Constant_76619" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="ShapeOf_76622" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="Broadcast_76621" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="Concat_76623" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="Reshape_76626" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="Constant_77167" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="Multiply_76628" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="Add_76629" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="Constant_77168" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="Add_76616" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="Sqrt_76617" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="Divide_76618" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="Reshape_76624" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="Multiply_76630" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="Reshape_76625" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="aten::batch_norm/BatchNormInference_31" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1089,x.11">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="aten::add/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1091,input.163">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="aten::_convolution/Convolution_21" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1111,input.165">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="Constant_76636" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="ShapeOf_76639" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="Broadcast_76638" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="Concat_76640" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="Reshape_76643" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="Constant_77169" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="Multiply_76645" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="Add_76646" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="Constant_77170" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="Add_76633" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="Sqrt_76634" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="Divide_76635" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="Reshape_76641" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="Multiply_76647" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="Reshape_76642" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="aten::batch_norm/BatchNormInference_32" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1116_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="aten::relu_/Relu_20" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1116,input.167">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="aten::_convolution/Constant_66" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="152" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="ShapeOf_78179" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="Constant_78180" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="Constant_78181" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="988" name="Gather_78182" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="aten::_convolution/Divide_11" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="Constant_66453" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="aten::_convolution/Constant_69" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="aten::_convolution/Constant_70" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="aten::_convolution/Constant_71" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="Constant_66463" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="aten::_convolution/Slice_11" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="aten::_convolution/Concat_11" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="aten::_convolution/Reshape_11" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="aten::_convolution/GroupConvolution_11" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1137,input.171">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="Constant_76653" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="ShapeOf_76656" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="Broadcast_76655" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="Concat_76657" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="Reshape_76660" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="Constant_77171" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="Multiply_76662" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="Add_76663" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="Constant_77172" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="Add_76650" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="Sqrt_76651" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="Divide_76652" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="Reshape_76658" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="Multiply_76664" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="Reshape_76659" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="aten::batch_norm/BatchNormInference_33" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1142_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="aten::relu_/Relu_21" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1142,input.173">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="aten::_convolution/Convolution_22" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1163,input.177">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="Constant_76670" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="ShapeOf_76673" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="Broadcast_76672" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="Concat_76674" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="Reshape_76677" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="Constant_77173" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="Multiply_76679" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="Add_76680" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="Constant_77174" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="Add_76667" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="Sqrt_76668" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="Divide_76669" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="Reshape_76675" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="Multiply_76681" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="Reshape_76676" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="aten::batch_norm/BatchNormInference_34" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1168,x.13">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="aten::add/Add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1170,input.179">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="aten::_convolution/Convolution_23" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1190,input.181">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="Constant_76687" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="ShapeOf_76690" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="Broadcast_76689" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="Concat_76691" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="Reshape_76694" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="Constant_77175" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="Multiply_76696" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="Add_76697" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="Constant_77176" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="Add_76684" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="Sqrt_76685" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="Divide_76686" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="Reshape_76692" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="Multiply_76698" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="Reshape_76693" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="aten::batch_norm/BatchNormInference_35" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1195_1">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="aten::relu_/Relu_22" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1195,input.183">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="aten::_convolution/Constant_72" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="156" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="ShapeOf_78197" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="Constant_78198" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="Constant_78199" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1056" name="Gather_78200" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="aten::_convolution/Divide_12" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="Constant_66712" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="aten::_convolution/Constant_75" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="aten::_convolution/Constant_76" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="aten::_convolution/Constant_77" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="Constant_66722" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="aten::_convolution/Slice_12" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="aten::_convolution/Concat_12" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="aten::_convolution/Reshape_12" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="aten::_convolution/GroupConvolution_12" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1216,input.187">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="Constant_76704" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="ShapeOf_76707" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="Broadcast_76706" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="Concat_76708" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="Reshape_76711" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="Constant_77177" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="Multiply_76713" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="Add_76714" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="Constant_77178" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="Add_76701" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="Sqrt_76702" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="Divide_76703" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="Reshape_76709" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="Multiply_76715" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="Reshape_76710" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="aten::batch_norm/BatchNormInference_36" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1221_1">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="aten::relu_/Relu_23" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1221,input.189">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="aten::_convolution/Convolution_24" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1242,input.193">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="Constant_76721" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="ShapeOf_76724" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="Broadcast_76723" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="Concat_76725" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="Reshape_76728" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="Constant_77179" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="Multiply_76730" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="Add_76731" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="Constant_77180" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="Add_76718" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="Sqrt_76719" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="Divide_76720" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="Reshape_76726" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="Multiply_76732" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="Reshape_76727" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="aten::batch_norm/BatchNormInference_37" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1247,x.15">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="aten::add/Add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1249,input.195">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="aten::_convolution/Convolution_25" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1269,input.197">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="Constant_76738" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="ShapeOf_76741" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="Broadcast_76740" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="Concat_76742" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="Reshape_76745" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="Constant_77181" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="Multiply_76747" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="Add_76748" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="Constant_77182" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="Add_76735" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="Sqrt_76736" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="Divide_76737" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="Reshape_76743" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="Multiply_76749" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="Reshape_76744" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="aten::batch_norm/BatchNormInference_38" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1274_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="aten::relu_/Relu_24" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1274,input.199">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="aten::_convolution/Constant_78" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="152" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="ShapeOf_78215" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="Constant_78216" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="Constant_78217" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1124" name="Gather_78218" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="aten::_convolution/Divide_13" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="Constant_66971" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="aten::_convolution/Constant_81" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="aten::_convolution/Constant_82" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="aten::_convolution/Constant_83" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="Constant_66981" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="aten::_convolution/Slice_13" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="aten::_convolution/Concat_13" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="aten::_convolution/Reshape_13" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="aten::_convolution/GroupConvolution_13" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1295,input.203">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="Constant_76755" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="ShapeOf_76758" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="Broadcast_76757" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="Concat_76759" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="Reshape_76762" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="Constant_77183" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="Multiply_76764" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="Add_76765" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="Constant_77184" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="Add_76752" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="Sqrt_76753" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="Divide_76754" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="Reshape_76760" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="Multiply_76766" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="Reshape_76761" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="aten::batch_norm/BatchNormInference_39" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1300_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="aten::relu_/Relu_25" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1300,input.205">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="aten::_convolution/Convolution_26" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1321,input.209">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="Constant_76772" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="ShapeOf_76775" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="Broadcast_76774" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="Concat_76776" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="Reshape_76779" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="Constant_77185" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="Multiply_76781" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="Add_76782" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="Constant_77186" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="Add_76769" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="Sqrt_76770" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="Divide_76771" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="Reshape_76777" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="Multiply_76783" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="Reshape_76778" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="aten::batch_norm/BatchNormInference_40" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1326,x.17">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="aten::add/Add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1328,input.211">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1170" name="aten::_convolution/Convolution_27" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1348,input.213">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1171" name="Constant_76789" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="ShapeOf_76792" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="Broadcast_76791" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="Concat_76793" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="Reshape_76796" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="Constant_77187" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="Multiply_76798" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="Add_76799" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="Constant_77188" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="Add_76786" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="Sqrt_76787" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="Divide_76788" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="Reshape_76794" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="Multiply_76800" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="Reshape_76795" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="aten::batch_norm/BatchNormInference_41" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1353_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="aten::relu_/Relu_26" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1353,input.215">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="aten::_convolution/Constant_84" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="152" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="ShapeOf_78233" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="Constant_78234" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="Constant_78235" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1192" name="Gather_78236" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="aten::_convolution/Divide_14" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="Constant_67230" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="aten::_convolution/Constant_87" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="aten::_convolution/Constant_88" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="aten::_convolution/Constant_89" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="Constant_67240" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="aten::_convolution/Slice_14" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="aten::_convolution/Concat_14" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="aten::_convolution/Reshape_14" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="aten::_convolution/GroupConvolution_14" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1374,input.219">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="Constant_76806" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="ShapeOf_76809" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="Broadcast_76808" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="Concat_76810" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="Reshape_76813" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="Constant_77189" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="Multiply_76815" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="Add_76816" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="Constant_77190" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="Add_76803" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="Sqrt_76804" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="Divide_76805" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="Reshape_76811" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="Multiply_76817" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1217" name="Reshape_76812" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="aten::batch_norm/BatchNormInference_42" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1379_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="aten::relu_/Relu_27" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1379,input.221">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="aten::_convolution/Convolution_28" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1400,input.225">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1221" name="Constant_76823" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1222" name="ShapeOf_76826" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1223" name="Broadcast_76825" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1224" name="Concat_76827" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="Reshape_76830" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="Constant_77191" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="Multiply_76832" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="Add_76833" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="Constant_77192" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="Add_76820" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1231" name="Sqrt_76821" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="Divide_76822" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1233" name="Reshape_76828" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1234" name="Multiply_76834" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1235" name="Reshape_76829" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="aten::batch_norm/BatchNormInference_43" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1405,x">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="aten::add/Add_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1407,features.7">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1238" name="aten::_convolution/Convolution_29" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1427,input.227">
					<dim>1</dim>
					<dim>960</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1239" name="Constant_76840" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1240" name="ShapeOf_76843" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="Broadcast_76842" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="Concat_76844" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="Reshape_76847" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1244" name="Constant_77193" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1245" name="Multiply_76849" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1246" name="Add_76850" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="Constant_77194" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="Add_76837" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="Sqrt_76838" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="Divide_76839" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="Reshape_76845" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="Multiply_76851" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1253" name="Reshape_76846" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1254" name="aten::batch_norm/BatchNormInference_44" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1432_1">
					<dim>1</dim>
					<dim>960</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1255" name="aten::relu_/Relu_28" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1432,input.229">
					<dim>1</dim>
					<dim>960</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1256" name="Constant_67465" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="88" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="aten::mean/ReduceMean_2" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1439">
					<dim>1</dim>
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="1442,input.231">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="Constant_78251" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="160" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="Reshape_76864" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="1261" name="Constant_77195" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1262" name="Multiply_76866" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="1263" name="Add_76867" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="Constant_77196" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1265" name="Add_76854" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="1266" name="Sqrt_76855" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="1267" name="Divide_76856" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="1268" name="Constant_78252" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="160" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="Reshape_76862" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="Multiply_76868" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="Constant_78253" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="160" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1272" name="Reshape_76863" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="1273" name="aten::batch_norm/BatchNormInference_45" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1447,input.233">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
			</output>
		</layer>
		<layer id="1274" name="aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1452,1457,input">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1275" name="Concat_67508" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="aten::linalg_vector_norm/ReduceL2" type="ReduceL2" version="opset4">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1463">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="Constant_77197" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="aten::clamp_min/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1465,1466,denom">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="aten::div/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="Result_67754" type="Result" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="231" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="237" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="250" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="240" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="253" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="243" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="268" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="258" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="271" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="261" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="266" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="12" from-port="0" to-layer="286" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="276" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="289" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="279" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="284" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="292" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="294" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="304" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="307" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="297" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="302" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="322" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="312" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="325" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="315" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="320" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="343" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="331" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="346" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="356" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="359" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="349" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="354" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="32" from-port="0" to-layer="373" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="363" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="366" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="371" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="380" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="392" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="405" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="395" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="408" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="398" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="403" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="42" from-port="0" to-layer="423" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="413" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="426" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="416" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="421" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="428" to-port="1" />
		<edge from-layer="47" from-port="0" to-layer="430" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="440" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="443" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="433" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="438" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="447" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="459" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="462" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="472" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="475" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="465" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="470" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="57" from-port="0" to-layer="490" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="480" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="493" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="483" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="488" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="496" to-port="1" />
		<edge from-layer="62" from-port="0" to-layer="498" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="508" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="511" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="501" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="506" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="515" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="527" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="540" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="530" to-port="0" />
		<edge from-layer="68" from-port="0" to-layer="543" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="533" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="538" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="546" to-port="1" />
		<edge from-layer="72" from-port="0" to-layer="548" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="558" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="561" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="551" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="556" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="564" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="576" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="566" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="579" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="569" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="574" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="595" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="583" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="598" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="608" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="611" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="601" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="606" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="614" to-port="1" />
		<edge from-layer="87" from-port="0" to-layer="616" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="626" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="629" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="619" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="624" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="632" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="634" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="644" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="647" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="637" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="642" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="651" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="663" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="676" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="666" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="679" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="669" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="674" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="682" to-port="1" />
		<edge from-layer="102" from-port="0" to-layer="684" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="694" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="697" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="687" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="692" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="701" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="713" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="716" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="726" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="729" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="719" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="724" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="731" to-port="1" />
		<edge from-layer="112" from-port="0" to-layer="733" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="743" to-port="0" />
		<edge from-layer="113" from-port="0" to-layer="746" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="736" to-port="0" />
		<edge from-layer="115" from-port="0" to-layer="741" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="749" to-port="1" />
		<edge from-layer="117" from-port="0" to-layer="751" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="761" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="764" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="754" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="759" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="770" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="782" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="785" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="795" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="798" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="788" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="793" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="800" to-port="1" />
		<edge from-layer="127" from-port="0" to-layer="802" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="812" to-port="0" />
		<edge from-layer="128" from-port="0" to-layer="815" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="805" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="810" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="819" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="831" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="834" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="844" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="847" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="837" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="842" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="850" to-port="1" />
		<edge from-layer="137" from-port="0" to-layer="852" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="862" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="865" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="855" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="860" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="868" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="880" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="883" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="893" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="896" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="886" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="891" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="898" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="900" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="910" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="913" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="903" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="908" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="917" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="929" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="932" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="942" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="945" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="935" to-port="0" />
		<edge from-layer="155" from-port="0" to-layer="940" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="948" to-port="1" />
		<edge from-layer="157" from-port="0" to-layer="950" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="960" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="963" to-port="0" />
		<edge from-layer="159" from-port="0" to-layer="953" to-port="0" />
		<edge from-layer="160" from-port="0" to-layer="958" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="966" to-port="1" />
		<edge from-layer="162" from-port="0" to-layer="968" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="978" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="981" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="971" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="976" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="997" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="985" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="1000" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="1010" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="1013" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="1003" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="1008" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="1016" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="1018" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="1028" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="1031" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="1021" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="1026" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="1034" to-port="1" />
		<edge from-layer="177" from-port="0" to-layer="1036" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="1046" to-port="0" />
		<edge from-layer="178" from-port="0" to-layer="1049" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="1039" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="1044" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="1065" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="1053" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="1078" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="1068" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="1081" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="1071" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="1076" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="1084" to-port="1" />
		<edge from-layer="187" from-port="0" to-layer="1096" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="1086" to-port="0" />
		<edge from-layer="188" from-port="0" to-layer="1099" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="1089" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="1094" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="1102" to-port="1" />
		<edge from-layer="192" from-port="0" to-layer="1114" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="1104" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="1117" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="1107" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="1112" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="1121" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="1133" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="1136" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="1146" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="1149" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="1139" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="1144" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="1152" to-port="1" />
		<edge from-layer="202" from-port="0" to-layer="1164" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="1154" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="1167" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="1157" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="1162" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="1170" to-port="1" />
		<edge from-layer="207" from-port="0" to-layer="1172" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="1182" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="1185" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="1175" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="1180" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="1189" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="1201" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="1214" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="1204" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="1217" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="1207" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="1212" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="1220" to-port="1" />
		<edge from-layer="217" from-port="0" to-layer="1222" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="1232" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="1235" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="1225" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="1230" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="1238" to-port="1" />
		<edge from-layer="222" from-port="0" to-layer="1240" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="1250" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="1253" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="1243" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="1248" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="1267" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="1272" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="1260" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="1265" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="1274" to-port="1" />
		<edge from-layer="231" from-port="1" to-layer="233" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="233" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="238" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="242" to-port="0" />
		<edge from-layer="240" from-port="1" to-layer="242" to-port="1" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="2" />
		<edge from-layer="242" from-port="3" to-layer="253" to-port="1" />
		<edge from-layer="242" from-port="3" to-layer="251" to-port="1" />
		<edge from-layer="242" from-port="3" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="245" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="249" from-port="1" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="251" from-port="2" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="253" from-port="2" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="255" to-port="0" />
		<edge from-layer="255" from-port="1" to-layer="256" to-port="0" />
		<edge from-layer="256" from-port="2" to-layer="264" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="260" to-port="0" />
		<edge from-layer="258" from-port="1" to-layer="260" to-port="1" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="2" />
		<edge from-layer="260" from-port="3" to-layer="261" to-port="1" />
		<edge from-layer="260" from-port="3" to-layer="269" to-port="1" />
		<edge from-layer="260" from-port="3" to-layer="271" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="264" to-port="1" />
		<edge from-layer="264" from-port="2" to-layer="270" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="267" from-port="1" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="269" from-port="2" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="271" from-port="2" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="273" from-port="1" to-layer="274" to-port="0" />
		<edge from-layer="274" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="278" to-port="0" />
		<edge from-layer="276" from-port="1" to-layer="278" to-port="1" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="2" />
		<edge from-layer="278" from-port="3" to-layer="289" to-port="1" />
		<edge from-layer="278" from-port="3" to-layer="279" to-port="1" />
		<edge from-layer="278" from-port="3" to-layer="287" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="281" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="281" from-port="2" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="285" from-port="1" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="287" from-port="2" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="289" from-port="2" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="291" from-port="1" to-layer="292" to-port="0" />
		<edge from-layer="292" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="296" to-port="0" />
		<edge from-layer="294" from-port="1" to-layer="296" to-port="1" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="2" />
		<edge from-layer="296" from-port="3" to-layer="305" to-port="1" />
		<edge from-layer="296" from-port="3" to-layer="297" to-port="1" />
		<edge from-layer="296" from-port="3" to-layer="307" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="303" to-port="0" />
		<edge from-layer="303" from-port="1" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="305" from-port="2" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="307" from-port="2" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="309" from-port="1" to-layer="310" to-port="0" />
		<edge from-layer="310" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="314" to-port="0" />
		<edge from-layer="312" from-port="1" to-layer="314" to-port="1" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="2" />
		<edge from-layer="314" from-port="3" to-layer="315" to-port="1" />
		<edge from-layer="314" from-port="3" to-layer="323" to-port="1" />
		<edge from-layer="314" from-port="3" to-layer="325" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="317" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="318" to-port="1" />
		<edge from-layer="318" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="321" from-port="1" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="323" from-port="2" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="325" from-port="2" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="327" from-port="1" to-layer="329" to-port="0" />
		<edge from-layer="327" from-port="1" to-layer="344" to-port="0" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="1258" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="330" from-port="0" to-layer="342" to-port="0" />
		<edge from-layer="331" from-port="1" to-layer="334" to-port="0" />
		<edge from-layer="331" from-port="1" to-layer="341" to-port="0" />
		<edge from-layer="332" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="2" />
		<edge from-layer="334" from-port="3" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="2" to-layer="342" to-port="1" />
		<edge from-layer="336" from-port="0" to-layer="342" to-port="2" />
		<edge from-layer="337" from-port="0" to-layer="341" to-port="1" />
		<edge from-layer="338" from-port="0" to-layer="341" to-port="2" />
		<edge from-layer="339" from-port="0" to-layer="341" to-port="3" />
		<edge from-layer="340" from-port="0" to-layer="341" to-port="4" />
		<edge from-layer="341" from-port="5" to-layer="342" to-port="3" />
		<edge from-layer="342" from-port="4" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="352" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="348" to-port="0" />
		<edge from-layer="346" from-port="1" to-layer="348" to-port="1" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="2" />
		<edge from-layer="348" from-port="3" to-layer="349" to-port="1" />
		<edge from-layer="348" from-port="3" to-layer="357" to-port="1" />
		<edge from-layer="348" from-port="3" to-layer="359" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="351" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="355" from-port="1" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="357" from-port="2" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="359" from-port="2" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="361" from-port="2" to-layer="369" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="365" to-port="0" />
		<edge from-layer="363" from-port="1" to-layer="365" to-port="1" />
		<edge from-layer="364" from-port="0" to-layer="365" to-port="2" />
		<edge from-layer="365" from-port="3" to-layer="376" to-port="1" />
		<edge from-layer="365" from-port="3" to-layer="374" to-port="1" />
		<edge from-layer="365" from-port="3" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="372" from-port="1" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="374" from-port="2" to-layer="375" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="1" to-layer="393" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="391" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="380" from-port="1" to-layer="383" to-port="0" />
		<edge from-layer="380" from-port="1" to-layer="390" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="2" />
		<edge from-layer="383" from-port="3" to-layer="384" to-port="0" />
		<edge from-layer="384" from-port="2" to-layer="391" to-port="1" />
		<edge from-layer="385" from-port="0" to-layer="391" to-port="2" />
		<edge from-layer="386" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="387" from-port="0" to-layer="390" to-port="2" />
		<edge from-layer="388" from-port="0" to-layer="390" to-port="3" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="4" />
		<edge from-layer="390" from-port="5" to-layer="391" to-port="3" />
		<edge from-layer="391" from-port="4" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="401" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="397" to-port="0" />
		<edge from-layer="395" from-port="1" to-layer="397" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="2" />
		<edge from-layer="397" from-port="3" to-layer="408" to-port="1" />
		<edge from-layer="397" from-port="3" to-layer="398" to-port="1" />
		<edge from-layer="397" from-port="3" to-layer="406" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="402" from-port="0" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="404" from-port="1" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="406" to-port="0" />
		<edge from-layer="406" from-port="2" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="409" to-port="0" />
		<edge from-layer="408" from-port="2" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="410" from-port="1" to-layer="411" to-port="0" />
		<edge from-layer="411" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="415" to-port="0" />
		<edge from-layer="413" from-port="1" to-layer="415" to-port="1" />
		<edge from-layer="414" from-port="0" to-layer="415" to-port="2" />
		<edge from-layer="415" from-port="3" to-layer="426" to-port="1" />
		<edge from-layer="415" from-port="3" to-layer="424" to-port="1" />
		<edge from-layer="415" from-port="3" to-layer="416" to-port="1" />
		<edge from-layer="416" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="418" from-port="2" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="421" to-port="1" />
		<edge from-layer="421" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="422" from-port="1" to-layer="423" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="424" from-port="2" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="426" from-port="2" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="428" to-port="0" />
		<edge from-layer="427" from-port="2" to-layer="495" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="436" to-port="0" />
		<edge from-layer="429" from-port="0" to-layer="432" to-port="0" />
		<edge from-layer="430" from-port="1" to-layer="432" to-port="1" />
		<edge from-layer="431" from-port="0" to-layer="432" to-port="2" />
		<edge from-layer="432" from-port="3" to-layer="441" to-port="1" />
		<edge from-layer="432" from-port="3" to-layer="443" to-port="1" />
		<edge from-layer="432" from-port="3" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="435" to-port="1" />
		<edge from-layer="435" from-port="2" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="439" from-port="1" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="441" from-port="2" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="444" to-port="0" />
		<edge from-layer="443" from-port="2" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="445" from-port="1" to-layer="460" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="458" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="451" to-port="1" />
		<edge from-layer="447" from-port="1" to-layer="457" to-port="0" />
		<edge from-layer="447" from-port="1" to-layer="450" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="2" />
		<edge from-layer="450" from-port="3" to-layer="451" to-port="0" />
		<edge from-layer="451" from-port="2" to-layer="458" to-port="1" />
		<edge from-layer="452" from-port="0" to-layer="458" to-port="2" />
		<edge from-layer="453" from-port="0" to-layer="457" to-port="1" />
		<edge from-layer="454" from-port="0" to-layer="457" to-port="2" />
		<edge from-layer="455" from-port="0" to-layer="457" to-port="3" />
		<edge from-layer="456" from-port="0" to-layer="457" to-port="4" />
		<edge from-layer="457" from-port="5" to-layer="458" to-port="3" />
		<edge from-layer="458" from-port="4" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="460" to-port="1" />
		<edge from-layer="460" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="461" from-port="0" to-layer="464" to-port="0" />
		<edge from-layer="462" from-port="1" to-layer="464" to-port="1" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="2" />
		<edge from-layer="464" from-port="3" to-layer="465" to-port="1" />
		<edge from-layer="464" from-port="3" to-layer="475" to-port="1" />
		<edge from-layer="464" from-port="3" to-layer="473" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="468" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="1" />
		<edge from-layer="470" from-port="2" to-layer="471" to-port="0" />
		<edge from-layer="471" from-port="1" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="473" to-port="0" />
		<edge from-layer="473" from-port="2" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="475" from-port="2" to-layer="476" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="477" from-port="1" to-layer="478" to-port="0" />
		<edge from-layer="478" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="482" to-port="0" />
		<edge from-layer="480" from-port="1" to-layer="482" to-port="1" />
		<edge from-layer="481" from-port="0" to-layer="482" to-port="2" />
		<edge from-layer="482" from-port="3" to-layer="491" to-port="1" />
		<edge from-layer="482" from-port="3" to-layer="483" to-port="1" />
		<edge from-layer="482" from-port="3" to-layer="493" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="485" to-port="1" />
		<edge from-layer="485" from-port="2" to-layer="486" to-port="1" />
		<edge from-layer="486" from-port="2" to-layer="492" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="489" to-port="0" />
		<edge from-layer="489" from-port="1" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="491" from-port="2" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="2" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="495" from-port="2" to-layer="563" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="497" from-port="0" to-layer="500" to-port="0" />
		<edge from-layer="498" from-port="1" to-layer="500" to-port="1" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="2" />
		<edge from-layer="500" from-port="3" to-layer="509" to-port="1" />
		<edge from-layer="500" from-port="3" to-layer="511" to-port="1" />
		<edge from-layer="500" from-port="3" to-layer="501" to-port="1" />
		<edge from-layer="501" from-port="2" to-layer="503" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="503" to-port="1" />
		<edge from-layer="503" from-port="2" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="507" to-port="0" />
		<edge from-layer="507" from-port="1" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="509" to-port="0" />
		<edge from-layer="509" from-port="2" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="511" from-port="2" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="513" from-port="1" to-layer="528" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="526" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="515" from-port="1" to-layer="518" to-port="0" />
		<edge from-layer="515" from-port="1" to-layer="525" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="518" to-port="1" />
		<edge from-layer="517" from-port="0" to-layer="518" to-port="2" />
		<edge from-layer="518" from-port="3" to-layer="519" to-port="0" />
		<edge from-layer="519" from-port="2" to-layer="526" to-port="1" />
		<edge from-layer="520" from-port="0" to-layer="526" to-port="2" />
		<edge from-layer="521" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="522" from-port="0" to-layer="525" to-port="2" />
		<edge from-layer="523" from-port="0" to-layer="525" to-port="3" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="4" />
		<edge from-layer="525" from-port="5" to-layer="526" to-port="3" />
		<edge from-layer="526" from-port="4" to-layer="527" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="532" to-port="0" />
		<edge from-layer="530" from-port="1" to-layer="532" to-port="1" />
		<edge from-layer="531" from-port="0" to-layer="532" to-port="2" />
		<edge from-layer="532" from-port="3" to-layer="541" to-port="1" />
		<edge from-layer="532" from-port="3" to-layer="533" to-port="1" />
		<edge from-layer="532" from-port="3" to-layer="543" to-port="1" />
		<edge from-layer="533" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="542" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="539" from-port="1" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="541" from-port="2" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="544" to-port="0" />
		<edge from-layer="543" from-port="2" to-layer="544" to-port="1" />
		<edge from-layer="544" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="545" from-port="1" to-layer="546" to-port="0" />
		<edge from-layer="546" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="547" from-port="0" to-layer="550" to-port="0" />
		<edge from-layer="548" from-port="1" to-layer="550" to-port="1" />
		<edge from-layer="549" from-port="0" to-layer="550" to-port="2" />
		<edge from-layer="550" from-port="3" to-layer="551" to-port="1" />
		<edge from-layer="550" from-port="3" to-layer="561" to-port="1" />
		<edge from-layer="550" from-port="3" to-layer="559" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="553" from-port="2" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="557" from-port="1" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="559" from-port="2" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="562" to-port="0" />
		<edge from-layer="561" from-port="2" to-layer="562" to-port="1" />
		<edge from-layer="562" from-port="2" to-layer="563" to-port="0" />
		<edge from-layer="563" from-port="2" to-layer="631" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="564" from-port="2" to-layer="572" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="568" to-port="0" />
		<edge from-layer="566" from-port="1" to-layer="568" to-port="1" />
		<edge from-layer="567" from-port="0" to-layer="568" to-port="2" />
		<edge from-layer="568" from-port="3" to-layer="569" to-port="1" />
		<edge from-layer="568" from-port="3" to-layer="577" to-port="1" />
		<edge from-layer="568" from-port="3" to-layer="579" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="571" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="575" from-port="1" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="577" from-port="2" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="580" to-port="0" />
		<edge from-layer="579" from-port="2" to-layer="580" to-port="1" />
		<edge from-layer="580" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="581" from-port="1" to-layer="596" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="582" from-port="0" to-layer="594" to-port="0" />
		<edge from-layer="583" from-port="1" to-layer="586" to-port="0" />
		<edge from-layer="583" from-port="1" to-layer="593" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="586" to-port="1" />
		<edge from-layer="585" from-port="0" to-layer="586" to-port="2" />
		<edge from-layer="586" from-port="3" to-layer="587" to-port="0" />
		<edge from-layer="587" from-port="2" to-layer="594" to-port="1" />
		<edge from-layer="588" from-port="0" to-layer="594" to-port="2" />
		<edge from-layer="589" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="590" from-port="0" to-layer="593" to-port="2" />
		<edge from-layer="591" from-port="0" to-layer="593" to-port="3" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="4" />
		<edge from-layer="593" from-port="5" to-layer="594" to-port="3" />
		<edge from-layer="594" from-port="4" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="597" from-port="0" to-layer="600" to-port="0" />
		<edge from-layer="598" from-port="1" to-layer="600" to-port="1" />
		<edge from-layer="599" from-port="0" to-layer="600" to-port="2" />
		<edge from-layer="600" from-port="3" to-layer="611" to-port="1" />
		<edge from-layer="600" from-port="3" to-layer="601" to-port="1" />
		<edge from-layer="600" from-port="3" to-layer="609" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="603" from-port="2" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="610" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="607" to-port="0" />
		<edge from-layer="607" from-port="1" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="609" from-port="2" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="613" from-port="1" to-layer="614" to-port="0" />
		<edge from-layer="614" from-port="2" to-layer="622" to-port="0" />
		<edge from-layer="615" from-port="0" to-layer="618" to-port="0" />
		<edge from-layer="616" from-port="1" to-layer="618" to-port="1" />
		<edge from-layer="617" from-port="0" to-layer="618" to-port="2" />
		<edge from-layer="618" from-port="3" to-layer="619" to-port="1" />
		<edge from-layer="618" from-port="3" to-layer="629" to-port="1" />
		<edge from-layer="618" from-port="3" to-layer="627" to-port="1" />
		<edge from-layer="619" from-port="2" to-layer="621" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="625" to-port="0" />
		<edge from-layer="625" from-port="1" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="627" from-port="2" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="630" to-port="0" />
		<edge from-layer="629" from-port="2" to-layer="630" to-port="1" />
		<edge from-layer="630" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="631" from-port="2" to-layer="699" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="632" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="633" from-port="0" to-layer="636" to-port="0" />
		<edge from-layer="634" from-port="1" to-layer="636" to-port="1" />
		<edge from-layer="635" from-port="0" to-layer="636" to-port="2" />
		<edge from-layer="636" from-port="3" to-layer="645" to-port="1" />
		<edge from-layer="636" from-port="3" to-layer="647" to-port="1" />
		<edge from-layer="636" from-port="3" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="640" to-port="1" />
		<edge from-layer="640" from-port="2" to-layer="646" to-port="0" />
		<edge from-layer="641" from-port="0" to-layer="642" to-port="1" />
		<edge from-layer="642" from-port="2" to-layer="643" to-port="0" />
		<edge from-layer="643" from-port="1" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="645" to-port="0" />
		<edge from-layer="645" from-port="2" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="648" to-port="0" />
		<edge from-layer="647" from-port="2" to-layer="648" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="649" from-port="1" to-layer="664" to-port="0" />
		<edge from-layer="650" from-port="0" to-layer="655" to-port="1" />
		<edge from-layer="650" from-port="0" to-layer="662" to-port="0" />
		<edge from-layer="651" from-port="1" to-layer="654" to-port="0" />
		<edge from-layer="651" from-port="1" to-layer="661" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="654" to-port="1" />
		<edge from-layer="653" from-port="0" to-layer="654" to-port="2" />
		<edge from-layer="654" from-port="3" to-layer="655" to-port="0" />
		<edge from-layer="655" from-port="2" to-layer="662" to-port="1" />
		<edge from-layer="656" from-port="0" to-layer="662" to-port="2" />
		<edge from-layer="657" from-port="0" to-layer="661" to-port="1" />
		<edge from-layer="658" from-port="0" to-layer="661" to-port="2" />
		<edge from-layer="659" from-port="0" to-layer="661" to-port="3" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="4" />
		<edge from-layer="661" from-port="5" to-layer="662" to-port="3" />
		<edge from-layer="662" from-port="4" to-layer="663" to-port="1" />
		<edge from-layer="663" from-port="2" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="668" to-port="0" />
		<edge from-layer="666" from-port="1" to-layer="668" to-port="1" />
		<edge from-layer="667" from-port="0" to-layer="668" to-port="2" />
		<edge from-layer="668" from-port="3" to-layer="669" to-port="1" />
		<edge from-layer="668" from-port="3" to-layer="679" to-port="1" />
		<edge from-layer="668" from-port="3" to-layer="677" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="672" to-port="1" />
		<edge from-layer="672" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="674" from-port="2" to-layer="675" to-port="0" />
		<edge from-layer="675" from-port="1" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="680" to-port="0" />
		<edge from-layer="679" from-port="2" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="681" from-port="1" to-layer="682" to-port="0" />
		<edge from-layer="682" from-port="2" to-layer="690" to-port="0" />
		<edge from-layer="683" from-port="0" to-layer="686" to-port="0" />
		<edge from-layer="684" from-port="1" to-layer="686" to-port="1" />
		<edge from-layer="685" from-port="0" to-layer="686" to-port="2" />
		<edge from-layer="686" from-port="3" to-layer="687" to-port="1" />
		<edge from-layer="686" from-port="3" to-layer="697" to-port="1" />
		<edge from-layer="686" from-port="3" to-layer="695" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="688" from-port="0" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="690" to-port="1" />
		<edge from-layer="690" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="693" from-port="1" to-layer="694" to-port="1" />
		<edge from-layer="694" from-port="2" to-layer="695" to-port="0" />
		<edge from-layer="695" from-port="2" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="697" from-port="2" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="699" to-port="0" />
		<edge from-layer="699" from-port="2" to-layer="766" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="700" from-port="0" to-layer="712" to-port="0" />
		<edge from-layer="700" from-port="0" to-layer="705" to-port="1" />
		<edge from-layer="701" from-port="1" to-layer="704" to-port="0" />
		<edge from-layer="701" from-port="1" to-layer="711" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="704" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="2" />
		<edge from-layer="704" from-port="3" to-layer="705" to-port="0" />
		<edge from-layer="705" from-port="2" to-layer="712" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="712" to-port="2" />
		<edge from-layer="707" from-port="0" to-layer="711" to-port="1" />
		<edge from-layer="708" from-port="0" to-layer="711" to-port="2" />
		<edge from-layer="709" from-port="0" to-layer="711" to-port="3" />
		<edge from-layer="710" from-port="0" to-layer="711" to-port="4" />
		<edge from-layer="711" from-port="5" to-layer="712" to-port="3" />
		<edge from-layer="712" from-port="4" to-layer="713" to-port="1" />
		<edge from-layer="713" from-port="2" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="715" from-port="0" to-layer="718" to-port="0" />
		<edge from-layer="716" from-port="1" to-layer="718" to-port="1" />
		<edge from-layer="717" from-port="0" to-layer="718" to-port="2" />
		<edge from-layer="718" from-port="3" to-layer="727" to-port="1" />
		<edge from-layer="718" from-port="3" to-layer="729" to-port="1" />
		<edge from-layer="718" from-port="3" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="721" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="728" to-port="0" />
		<edge from-layer="723" from-port="0" to-layer="724" to-port="1" />
		<edge from-layer="724" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="725" from-port="1" to-layer="726" to-port="1" />
		<edge from-layer="726" from-port="2" to-layer="727" to-port="0" />
		<edge from-layer="727" from-port="2" to-layer="728" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="730" to-port="0" />
		<edge from-layer="729" from-port="2" to-layer="730" to-port="1" />
		<edge from-layer="730" from-port="2" to-layer="731" to-port="0" />
		<edge from-layer="731" from-port="2" to-layer="739" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="735" to-port="0" />
		<edge from-layer="733" from-port="1" to-layer="735" to-port="1" />
		<edge from-layer="734" from-port="0" to-layer="735" to-port="2" />
		<edge from-layer="735" from-port="3" to-layer="744" to-port="1" />
		<edge from-layer="735" from-port="3" to-layer="736" to-port="1" />
		<edge from-layer="735" from-port="3" to-layer="746" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="739" to-port="1" />
		<edge from-layer="739" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="742" from-port="1" to-layer="743" to-port="1" />
		<edge from-layer="743" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="744" from-port="2" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="747" to-port="0" />
		<edge from-layer="746" from-port="2" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="748" to-port="0" />
		<edge from-layer="748" from-port="1" to-layer="749" to-port="0" />
		<edge from-layer="749" from-port="2" to-layer="757" to-port="0" />
		<edge from-layer="750" from-port="0" to-layer="753" to-port="0" />
		<edge from-layer="751" from-port="1" to-layer="753" to-port="1" />
		<edge from-layer="752" from-port="0" to-layer="753" to-port="2" />
		<edge from-layer="753" from-port="3" to-layer="762" to-port="1" />
		<edge from-layer="753" from-port="3" to-layer="754" to-port="1" />
		<edge from-layer="753" from-port="3" to-layer="764" to-port="1" />
		<edge from-layer="754" from-port="2" to-layer="756" to-port="0" />
		<edge from-layer="755" from-port="0" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="757" to-port="1" />
		<edge from-layer="757" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="758" from-port="0" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="760" from-port="1" to-layer="761" to-port="1" />
		<edge from-layer="761" from-port="2" to-layer="762" to-port="0" />
		<edge from-layer="762" from-port="2" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="765" to-port="0" />
		<edge from-layer="764" from-port="2" to-layer="765" to-port="1" />
		<edge from-layer="765" from-port="2" to-layer="766" to-port="0" />
		<edge from-layer="766" from-port="2" to-layer="783" to-port="0" />
		<edge from-layer="766" from-port="2" to-layer="768" to-port="0" />
		<edge from-layer="767" from-port="0" to-layer="768" to-port="1" />
		<edge from-layer="768" from-port="2" to-layer="1258" to-port="1" />
		<edge from-layer="769" from-port="0" to-layer="774" to-port="1" />
		<edge from-layer="769" from-port="0" to-layer="781" to-port="0" />
		<edge from-layer="770" from-port="1" to-layer="780" to-port="0" />
		<edge from-layer="770" from-port="1" to-layer="773" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="773" to-port="1" />
		<edge from-layer="772" from-port="0" to-layer="773" to-port="2" />
		<edge from-layer="773" from-port="3" to-layer="774" to-port="0" />
		<edge from-layer="774" from-port="2" to-layer="781" to-port="1" />
		<edge from-layer="775" from-port="0" to-layer="781" to-port="2" />
		<edge from-layer="776" from-port="0" to-layer="780" to-port="1" />
		<edge from-layer="777" from-port="0" to-layer="780" to-port="2" />
		<edge from-layer="778" from-port="0" to-layer="780" to-port="3" />
		<edge from-layer="779" from-port="0" to-layer="780" to-port="4" />
		<edge from-layer="780" from-port="5" to-layer="781" to-port="3" />
		<edge from-layer="781" from-port="4" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="783" to-port="1" />
		<edge from-layer="783" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="784" from-port="0" to-layer="787" to-port="0" />
		<edge from-layer="785" from-port="1" to-layer="787" to-port="1" />
		<edge from-layer="786" from-port="0" to-layer="787" to-port="2" />
		<edge from-layer="787" from-port="3" to-layer="798" to-port="1" />
		<edge from-layer="787" from-port="3" to-layer="796" to-port="1" />
		<edge from-layer="787" from-port="3" to-layer="788" to-port="1" />
		<edge from-layer="788" from-port="2" to-layer="790" to-port="0" />
		<edge from-layer="789" from-port="0" to-layer="790" to-port="1" />
		<edge from-layer="790" from-port="2" to-layer="791" to-port="1" />
		<edge from-layer="791" from-port="2" to-layer="797" to-port="0" />
		<edge from-layer="792" from-port="0" to-layer="793" to-port="1" />
		<edge from-layer="793" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="794" from-port="1" to-layer="795" to-port="1" />
		<edge from-layer="795" from-port="2" to-layer="796" to-port="0" />
		<edge from-layer="796" from-port="2" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="799" to-port="0" />
		<edge from-layer="798" from-port="2" to-layer="799" to-port="1" />
		<edge from-layer="799" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="800" from-port="2" to-layer="808" to-port="0" />
		<edge from-layer="801" from-port="0" to-layer="804" to-port="0" />
		<edge from-layer="802" from-port="1" to-layer="804" to-port="1" />
		<edge from-layer="803" from-port="0" to-layer="804" to-port="2" />
		<edge from-layer="804" from-port="3" to-layer="813" to-port="1" />
		<edge from-layer="804" from-port="3" to-layer="815" to-port="1" />
		<edge from-layer="804" from-port="3" to-layer="805" to-port="1" />
		<edge from-layer="805" from-port="2" to-layer="807" to-port="0" />
		<edge from-layer="806" from-port="0" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="808" to-port="1" />
		<edge from-layer="808" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="809" from-port="0" to-layer="810" to-port="1" />
		<edge from-layer="810" from-port="2" to-layer="811" to-port="0" />
		<edge from-layer="811" from-port="1" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="813" to-port="0" />
		<edge from-layer="813" from-port="2" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="816" to-port="0" />
		<edge from-layer="815" from-port="2" to-layer="816" to-port="1" />
		<edge from-layer="816" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="817" from-port="1" to-layer="832" to-port="0" />
		<edge from-layer="818" from-port="0" to-layer="830" to-port="0" />
		<edge from-layer="818" from-port="0" to-layer="823" to-port="1" />
		<edge from-layer="819" from-port="1" to-layer="822" to-port="0" />
		<edge from-layer="819" from-port="1" to-layer="829" to-port="0" />
		<edge from-layer="820" from-port="0" to-layer="822" to-port="1" />
		<edge from-layer="821" from-port="0" to-layer="822" to-port="2" />
		<edge from-layer="822" from-port="3" to-layer="823" to-port="0" />
		<edge from-layer="823" from-port="2" to-layer="830" to-port="1" />
		<edge from-layer="824" from-port="0" to-layer="830" to-port="2" />
		<edge from-layer="825" from-port="0" to-layer="829" to-port="1" />
		<edge from-layer="826" from-port="0" to-layer="829" to-port="2" />
		<edge from-layer="827" from-port="0" to-layer="829" to-port="3" />
		<edge from-layer="828" from-port="0" to-layer="829" to-port="4" />
		<edge from-layer="829" from-port="5" to-layer="830" to-port="3" />
		<edge from-layer="830" from-port="4" to-layer="831" to-port="1" />
		<edge from-layer="831" from-port="2" to-layer="832" to-port="1" />
		<edge from-layer="832" from-port="2" to-layer="840" to-port="0" />
		<edge from-layer="833" from-port="0" to-layer="836" to-port="0" />
		<edge from-layer="834" from-port="1" to-layer="836" to-port="1" />
		<edge from-layer="835" from-port="0" to-layer="836" to-port="2" />
		<edge from-layer="836" from-port="3" to-layer="845" to-port="1" />
		<edge from-layer="836" from-port="3" to-layer="837" to-port="1" />
		<edge from-layer="836" from-port="3" to-layer="847" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="839" to-port="1" />
		<edge from-layer="839" from-port="2" to-layer="840" to-port="1" />
		<edge from-layer="840" from-port="2" to-layer="846" to-port="0" />
		<edge from-layer="841" from-port="0" to-layer="842" to-port="1" />
		<edge from-layer="842" from-port="2" to-layer="843" to-port="0" />
		<edge from-layer="843" from-port="1" to-layer="844" to-port="1" />
		<edge from-layer="844" from-port="2" to-layer="845" to-port="0" />
		<edge from-layer="845" from-port="2" to-layer="846" to-port="1" />
		<edge from-layer="846" from-port="2" to-layer="848" to-port="0" />
		<edge from-layer="847" from-port="2" to-layer="848" to-port="1" />
		<edge from-layer="848" from-port="2" to-layer="849" to-port="0" />
		<edge from-layer="849" from-port="1" to-layer="850" to-port="0" />
		<edge from-layer="850" from-port="2" to-layer="858" to-port="0" />
		<edge from-layer="851" from-port="0" to-layer="854" to-port="0" />
		<edge from-layer="852" from-port="1" to-layer="854" to-port="1" />
		<edge from-layer="853" from-port="0" to-layer="854" to-port="2" />
		<edge from-layer="854" from-port="3" to-layer="863" to-port="1" />
		<edge from-layer="854" from-port="3" to-layer="855" to-port="1" />
		<edge from-layer="854" from-port="3" to-layer="865" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="857" to-port="0" />
		<edge from-layer="856" from-port="0" to-layer="857" to-port="1" />
		<edge from-layer="857" from-port="2" to-layer="858" to-port="1" />
		<edge from-layer="858" from-port="2" to-layer="864" to-port="0" />
		<edge from-layer="859" from-port="0" to-layer="860" to-port="1" />
		<edge from-layer="860" from-port="2" to-layer="861" to-port="0" />
		<edge from-layer="861" from-port="1" to-layer="862" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="863" to-port="0" />
		<edge from-layer="863" from-port="2" to-layer="864" to-port="1" />
		<edge from-layer="864" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="865" from-port="2" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="965" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="881" to-port="0" />
		<edge from-layer="867" from-port="0" to-layer="872" to-port="1" />
		<edge from-layer="867" from-port="0" to-layer="879" to-port="0" />
		<edge from-layer="868" from-port="1" to-layer="871" to-port="0" />
		<edge from-layer="868" from-port="1" to-layer="878" to-port="0" />
		<edge from-layer="869" from-port="0" to-layer="871" to-port="1" />
		<edge from-layer="870" from-port="0" to-layer="871" to-port="2" />
		<edge from-layer="871" from-port="3" to-layer="872" to-port="0" />
		<edge from-layer="872" from-port="2" to-layer="879" to-port="1" />
		<edge from-layer="873" from-port="0" to-layer="879" to-port="2" />
		<edge from-layer="874" from-port="0" to-layer="878" to-port="1" />
		<edge from-layer="875" from-port="0" to-layer="878" to-port="2" />
		<edge from-layer="876" from-port="0" to-layer="878" to-port="3" />
		<edge from-layer="877" from-port="0" to-layer="878" to-port="4" />
		<edge from-layer="878" from-port="5" to-layer="879" to-port="3" />
		<edge from-layer="879" from-port="4" to-layer="880" to-port="1" />
		<edge from-layer="880" from-port="2" to-layer="881" to-port="1" />
		<edge from-layer="881" from-port="2" to-layer="889" to-port="0" />
		<edge from-layer="882" from-port="0" to-layer="885" to-port="0" />
		<edge from-layer="883" from-port="1" to-layer="885" to-port="1" />
		<edge from-layer="884" from-port="0" to-layer="885" to-port="2" />
		<edge from-layer="885" from-port="3" to-layer="894" to-port="1" />
		<edge from-layer="885" from-port="3" to-layer="896" to-port="1" />
		<edge from-layer="885" from-port="3" to-layer="886" to-port="1" />
		<edge from-layer="886" from-port="2" to-layer="888" to-port="0" />
		<edge from-layer="887" from-port="0" to-layer="888" to-port="1" />
		<edge from-layer="888" from-port="2" to-layer="889" to-port="1" />
		<edge from-layer="889" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="890" from-port="0" to-layer="891" to-port="1" />
		<edge from-layer="891" from-port="2" to-layer="892" to-port="0" />
		<edge from-layer="892" from-port="1" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="894" to-port="0" />
		<edge from-layer="894" from-port="2" to-layer="895" to-port="1" />
		<edge from-layer="895" from-port="2" to-layer="897" to-port="0" />
		<edge from-layer="896" from-port="2" to-layer="897" to-port="1" />
		<edge from-layer="897" from-port="2" to-layer="898" to-port="0" />
		<edge from-layer="898" from-port="2" to-layer="906" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="902" to-port="0" />
		<edge from-layer="900" from-port="1" to-layer="902" to-port="1" />
		<edge from-layer="901" from-port="0" to-layer="902" to-port="2" />
		<edge from-layer="902" from-port="3" to-layer="903" to-port="1" />
		<edge from-layer="902" from-port="3" to-layer="913" to-port="1" />
		<edge from-layer="902" from-port="3" to-layer="911" to-port="1" />
		<edge from-layer="903" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="904" from-port="0" to-layer="905" to-port="1" />
		<edge from-layer="905" from-port="2" to-layer="906" to-port="1" />
		<edge from-layer="906" from-port="2" to-layer="912" to-port="0" />
		<edge from-layer="907" from-port="0" to-layer="908" to-port="1" />
		<edge from-layer="908" from-port="2" to-layer="909" to-port="0" />
		<edge from-layer="909" from-port="1" to-layer="910" to-port="1" />
		<edge from-layer="910" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="911" from-port="2" to-layer="912" to-port="1" />
		<edge from-layer="912" from-port="2" to-layer="914" to-port="0" />
		<edge from-layer="913" from-port="2" to-layer="914" to-port="1" />
		<edge from-layer="914" from-port="2" to-layer="915" to-port="0" />
		<edge from-layer="915" from-port="1" to-layer="930" to-port="0" />
		<edge from-layer="916" from-port="0" to-layer="928" to-port="0" />
		<edge from-layer="916" from-port="0" to-layer="921" to-port="1" />
		<edge from-layer="917" from-port="1" to-layer="920" to-port="0" />
		<edge from-layer="917" from-port="1" to-layer="927" to-port="0" />
		<edge from-layer="918" from-port="0" to-layer="920" to-port="1" />
		<edge from-layer="919" from-port="0" to-layer="920" to-port="2" />
		<edge from-layer="920" from-port="3" to-layer="921" to-port="0" />
		<edge from-layer="921" from-port="2" to-layer="928" to-port="1" />
		<edge from-layer="922" from-port="0" to-layer="928" to-port="2" />
		<edge from-layer="923" from-port="0" to-layer="927" to-port="1" />
		<edge from-layer="924" from-port="0" to-layer="927" to-port="2" />
		<edge from-layer="925" from-port="0" to-layer="927" to-port="3" />
		<edge from-layer="926" from-port="0" to-layer="927" to-port="4" />
		<edge from-layer="927" from-port="5" to-layer="928" to-port="3" />
		<edge from-layer="928" from-port="4" to-layer="929" to-port="1" />
		<edge from-layer="929" from-port="2" to-layer="930" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="938" to-port="0" />
		<edge from-layer="931" from-port="0" to-layer="934" to-port="0" />
		<edge from-layer="932" from-port="1" to-layer="934" to-port="1" />
		<edge from-layer="933" from-port="0" to-layer="934" to-port="2" />
		<edge from-layer="934" from-port="3" to-layer="943" to-port="1" />
		<edge from-layer="934" from-port="3" to-layer="935" to-port="1" />
		<edge from-layer="934" from-port="3" to-layer="945" to-port="1" />
		<edge from-layer="935" from-port="2" to-layer="937" to-port="0" />
		<edge from-layer="936" from-port="0" to-layer="937" to-port="1" />
		<edge from-layer="937" from-port="2" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="944" to-port="0" />
		<edge from-layer="939" from-port="0" to-layer="940" to-port="1" />
		<edge from-layer="940" from-port="2" to-layer="941" to-port="0" />
		<edge from-layer="941" from-port="1" to-layer="942" to-port="1" />
		<edge from-layer="942" from-port="2" to-layer="943" to-port="0" />
		<edge from-layer="943" from-port="2" to-layer="944" to-port="1" />
		<edge from-layer="944" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="945" from-port="2" to-layer="946" to-port="1" />
		<edge from-layer="946" from-port="2" to-layer="947" to-port="0" />
		<edge from-layer="947" from-port="1" to-layer="948" to-port="0" />
		<edge from-layer="948" from-port="2" to-layer="956" to-port="0" />
		<edge from-layer="949" from-port="0" to-layer="952" to-port="0" />
		<edge from-layer="950" from-port="1" to-layer="952" to-port="1" />
		<edge from-layer="951" from-port="0" to-layer="952" to-port="2" />
		<edge from-layer="952" from-port="3" to-layer="961" to-port="1" />
		<edge from-layer="952" from-port="3" to-layer="963" to-port="1" />
		<edge from-layer="952" from-port="3" to-layer="953" to-port="1" />
		<edge from-layer="953" from-port="2" to-layer="955" to-port="0" />
		<edge from-layer="954" from-port="0" to-layer="955" to-port="1" />
		<edge from-layer="955" from-port="2" to-layer="956" to-port="1" />
		<edge from-layer="956" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="957" from-port="0" to-layer="958" to-port="1" />
		<edge from-layer="958" from-port="2" to-layer="959" to-port="0" />
		<edge from-layer="959" from-port="1" to-layer="960" to-port="1" />
		<edge from-layer="960" from-port="2" to-layer="961" to-port="0" />
		<edge from-layer="961" from-port="2" to-layer="962" to-port="1" />
		<edge from-layer="962" from-port="2" to-layer="964" to-port="0" />
		<edge from-layer="963" from-port="2" to-layer="964" to-port="1" />
		<edge from-layer="964" from-port="2" to-layer="965" to-port="0" />
		<edge from-layer="965" from-port="2" to-layer="966" to-port="0" />
		<edge from-layer="965" from-port="2" to-layer="1033" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="974" to-port="0" />
		<edge from-layer="967" from-port="0" to-layer="970" to-port="0" />
		<edge from-layer="968" from-port="1" to-layer="970" to-port="1" />
		<edge from-layer="969" from-port="0" to-layer="970" to-port="2" />
		<edge from-layer="970" from-port="3" to-layer="971" to-port="1" />
		<edge from-layer="970" from-port="3" to-layer="981" to-port="1" />
		<edge from-layer="970" from-port="3" to-layer="979" to-port="1" />
		<edge from-layer="971" from-port="2" to-layer="973" to-port="0" />
		<edge from-layer="972" from-port="0" to-layer="973" to-port="1" />
		<edge from-layer="973" from-port="2" to-layer="974" to-port="1" />
		<edge from-layer="974" from-port="2" to-layer="980" to-port="0" />
		<edge from-layer="975" from-port="0" to-layer="976" to-port="1" />
		<edge from-layer="976" from-port="2" to-layer="977" to-port="0" />
		<edge from-layer="977" from-port="1" to-layer="978" to-port="1" />
		<edge from-layer="978" from-port="2" to-layer="979" to-port="0" />
		<edge from-layer="979" from-port="2" to-layer="980" to-port="1" />
		<edge from-layer="980" from-port="2" to-layer="982" to-port="0" />
		<edge from-layer="981" from-port="2" to-layer="982" to-port="1" />
		<edge from-layer="982" from-port="2" to-layer="983" to-port="0" />
		<edge from-layer="983" from-port="1" to-layer="998" to-port="0" />
		<edge from-layer="984" from-port="0" to-layer="989" to-port="1" />
		<edge from-layer="984" from-port="0" to-layer="996" to-port="0" />
		<edge from-layer="985" from-port="1" to-layer="988" to-port="0" />
		<edge from-layer="985" from-port="1" to-layer="995" to-port="0" />
		<edge from-layer="986" from-port="0" to-layer="988" to-port="1" />
		<edge from-layer="987" from-port="0" to-layer="988" to-port="2" />
		<edge from-layer="988" from-port="3" to-layer="989" to-port="0" />
		<edge from-layer="989" from-port="2" to-layer="996" to-port="1" />
		<edge from-layer="990" from-port="0" to-layer="996" to-port="2" />
		<edge from-layer="991" from-port="0" to-layer="995" to-port="1" />
		<edge from-layer="992" from-port="0" to-layer="995" to-port="2" />
		<edge from-layer="993" from-port="0" to-layer="995" to-port="3" />
		<edge from-layer="994" from-port="0" to-layer="995" to-port="4" />
		<edge from-layer="995" from-port="5" to-layer="996" to-port="3" />
		<edge from-layer="996" from-port="4" to-layer="997" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="998" to-port="1" />
		<edge from-layer="998" from-port="2" to-layer="1006" to-port="0" />
		<edge from-layer="999" from-port="0" to-layer="1002" to-port="0" />
		<edge from-layer="1000" from-port="1" to-layer="1002" to-port="1" />
		<edge from-layer="1001" from-port="0" to-layer="1002" to-port="2" />
		<edge from-layer="1002" from-port="3" to-layer="1003" to-port="1" />
		<edge from-layer="1002" from-port="3" to-layer="1013" to-port="1" />
		<edge from-layer="1002" from-port="3" to-layer="1011" to-port="1" />
		<edge from-layer="1003" from-port="2" to-layer="1005" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1005" to-port="1" />
		<edge from-layer="1005" from-port="2" to-layer="1006" to-port="1" />
		<edge from-layer="1006" from-port="2" to-layer="1012" to-port="0" />
		<edge from-layer="1007" from-port="0" to-layer="1008" to-port="1" />
		<edge from-layer="1008" from-port="2" to-layer="1009" to-port="0" />
		<edge from-layer="1009" from-port="1" to-layer="1010" to-port="1" />
		<edge from-layer="1010" from-port="2" to-layer="1011" to-port="0" />
		<edge from-layer="1011" from-port="2" to-layer="1012" to-port="1" />
		<edge from-layer="1012" from-port="2" to-layer="1014" to-port="0" />
		<edge from-layer="1013" from-port="2" to-layer="1014" to-port="1" />
		<edge from-layer="1014" from-port="2" to-layer="1015" to-port="0" />
		<edge from-layer="1015" from-port="1" to-layer="1016" to-port="0" />
		<edge from-layer="1016" from-port="2" to-layer="1024" to-port="0" />
		<edge from-layer="1017" from-port="0" to-layer="1020" to-port="0" />
		<edge from-layer="1018" from-port="1" to-layer="1020" to-port="1" />
		<edge from-layer="1019" from-port="0" to-layer="1020" to-port="2" />
		<edge from-layer="1020" from-port="3" to-layer="1029" to-port="1" />
		<edge from-layer="1020" from-port="3" to-layer="1021" to-port="1" />
		<edge from-layer="1020" from-port="3" to-layer="1031" to-port="1" />
		<edge from-layer="1021" from-port="2" to-layer="1023" to-port="0" />
		<edge from-layer="1022" from-port="0" to-layer="1023" to-port="1" />
		<edge from-layer="1023" from-port="2" to-layer="1024" to-port="1" />
		<edge from-layer="1024" from-port="2" to-layer="1030" to-port="0" />
		<edge from-layer="1025" from-port="0" to-layer="1026" to-port="1" />
		<edge from-layer="1026" from-port="2" to-layer="1027" to-port="0" />
		<edge from-layer="1027" from-port="1" to-layer="1028" to-port="1" />
		<edge from-layer="1028" from-port="2" to-layer="1029" to-port="0" />
		<edge from-layer="1029" from-port="2" to-layer="1030" to-port="1" />
		<edge from-layer="1030" from-port="2" to-layer="1032" to-port="0" />
		<edge from-layer="1031" from-port="2" to-layer="1032" to-port="1" />
		<edge from-layer="1032" from-port="2" to-layer="1033" to-port="0" />
		<edge from-layer="1033" from-port="2" to-layer="1034" to-port="0" />
		<edge from-layer="1033" from-port="2" to-layer="1101" to-port="1" />
		<edge from-layer="1034" from-port="2" to-layer="1042" to-port="0" />
		<edge from-layer="1035" from-port="0" to-layer="1038" to-port="0" />
		<edge from-layer="1036" from-port="1" to-layer="1038" to-port="1" />
		<edge from-layer="1037" from-port="0" to-layer="1038" to-port="2" />
		<edge from-layer="1038" from-port="3" to-layer="1039" to-port="1" />
		<edge from-layer="1038" from-port="3" to-layer="1049" to-port="1" />
		<edge from-layer="1038" from-port="3" to-layer="1047" to-port="1" />
		<edge from-layer="1039" from-port="2" to-layer="1041" to-port="0" />
		<edge from-layer="1040" from-port="0" to-layer="1041" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1042" to-port="1" />
		<edge from-layer="1042" from-port="2" to-layer="1048" to-port="0" />
		<edge from-layer="1043" from-port="0" to-layer="1044" to-port="1" />
		<edge from-layer="1044" from-port="2" to-layer="1045" to-port="0" />
		<edge from-layer="1045" from-port="1" to-layer="1046" to-port="1" />
		<edge from-layer="1046" from-port="2" to-layer="1047" to-port="0" />
		<edge from-layer="1047" from-port="2" to-layer="1048" to-port="1" />
		<edge from-layer="1048" from-port="2" to-layer="1050" to-port="0" />
		<edge from-layer="1049" from-port="2" to-layer="1050" to-port="1" />
		<edge from-layer="1050" from-port="2" to-layer="1051" to-port="0" />
		<edge from-layer="1051" from-port="1" to-layer="1066" to-port="0" />
		<edge from-layer="1052" from-port="0" to-layer="1057" to-port="1" />
		<edge from-layer="1052" from-port="0" to-layer="1064" to-port="0" />
		<edge from-layer="1053" from-port="1" to-layer="1063" to-port="0" />
		<edge from-layer="1053" from-port="1" to-layer="1056" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1056" to-port="1" />
		<edge from-layer="1055" from-port="0" to-layer="1056" to-port="2" />
		<edge from-layer="1056" from-port="3" to-layer="1057" to-port="0" />
		<edge from-layer="1057" from-port="2" to-layer="1064" to-port="1" />
		<edge from-layer="1058" from-port="0" to-layer="1064" to-port="2" />
		<edge from-layer="1059" from-port="0" to-layer="1063" to-port="1" />
		<edge from-layer="1060" from-port="0" to-layer="1063" to-port="2" />
		<edge from-layer="1061" from-port="0" to-layer="1063" to-port="3" />
		<edge from-layer="1062" from-port="0" to-layer="1063" to-port="4" />
		<edge from-layer="1063" from-port="5" to-layer="1064" to-port="3" />
		<edge from-layer="1064" from-port="4" to-layer="1065" to-port="1" />
		<edge from-layer="1065" from-port="2" to-layer="1066" to-port="1" />
		<edge from-layer="1066" from-port="2" to-layer="1074" to-port="0" />
		<edge from-layer="1067" from-port="0" to-layer="1070" to-port="0" />
		<edge from-layer="1068" from-port="1" to-layer="1070" to-port="1" />
		<edge from-layer="1069" from-port="0" to-layer="1070" to-port="2" />
		<edge from-layer="1070" from-port="3" to-layer="1071" to-port="1" />
		<edge from-layer="1070" from-port="3" to-layer="1081" to-port="1" />
		<edge from-layer="1070" from-port="3" to-layer="1079" to-port="1" />
		<edge from-layer="1071" from-port="2" to-layer="1073" to-port="0" />
		<edge from-layer="1072" from-port="0" to-layer="1073" to-port="1" />
		<edge from-layer="1073" from-port="2" to-layer="1074" to-port="1" />
		<edge from-layer="1074" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1075" from-port="0" to-layer="1076" to-port="1" />
		<edge from-layer="1076" from-port="2" to-layer="1077" to-port="0" />
		<edge from-layer="1077" from-port="1" to-layer="1078" to-port="1" />
		<edge from-layer="1078" from-port="2" to-layer="1079" to-port="0" />
		<edge from-layer="1079" from-port="2" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1082" to-port="0" />
		<edge from-layer="1081" from-port="2" to-layer="1082" to-port="1" />
		<edge from-layer="1082" from-port="2" to-layer="1083" to-port="0" />
		<edge from-layer="1083" from-port="1" to-layer="1084" to-port="0" />
		<edge from-layer="1084" from-port="2" to-layer="1092" to-port="0" />
		<edge from-layer="1085" from-port="0" to-layer="1088" to-port="0" />
		<edge from-layer="1086" from-port="1" to-layer="1088" to-port="1" />
		<edge from-layer="1087" from-port="0" to-layer="1088" to-port="2" />
		<edge from-layer="1088" from-port="3" to-layer="1097" to-port="1" />
		<edge from-layer="1088" from-port="3" to-layer="1089" to-port="1" />
		<edge from-layer="1088" from-port="3" to-layer="1099" to-port="1" />
		<edge from-layer="1089" from-port="2" to-layer="1091" to-port="0" />
		<edge from-layer="1090" from-port="0" to-layer="1091" to-port="1" />
		<edge from-layer="1091" from-port="2" to-layer="1092" to-port="1" />
		<edge from-layer="1092" from-port="2" to-layer="1098" to-port="0" />
		<edge from-layer="1093" from-port="0" to-layer="1094" to-port="1" />
		<edge from-layer="1094" from-port="2" to-layer="1095" to-port="0" />
		<edge from-layer="1095" from-port="1" to-layer="1096" to-port="1" />
		<edge from-layer="1096" from-port="2" to-layer="1097" to-port="0" />
		<edge from-layer="1097" from-port="2" to-layer="1098" to-port="1" />
		<edge from-layer="1098" from-port="2" to-layer="1100" to-port="0" />
		<edge from-layer="1099" from-port="2" to-layer="1100" to-port="1" />
		<edge from-layer="1100" from-port="2" to-layer="1101" to-port="0" />
		<edge from-layer="1101" from-port="2" to-layer="1102" to-port="0" />
		<edge from-layer="1101" from-port="2" to-layer="1169" to-port="1" />
		<edge from-layer="1102" from-port="2" to-layer="1110" to-port="0" />
		<edge from-layer="1103" from-port="0" to-layer="1106" to-port="0" />
		<edge from-layer="1104" from-port="1" to-layer="1106" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1106" to-port="2" />
		<edge from-layer="1106" from-port="3" to-layer="1117" to-port="1" />
		<edge from-layer="1106" from-port="3" to-layer="1107" to-port="1" />
		<edge from-layer="1106" from-port="3" to-layer="1115" to-port="1" />
		<edge from-layer="1107" from-port="2" to-layer="1109" to-port="0" />
		<edge from-layer="1108" from-port="0" to-layer="1109" to-port="1" />
		<edge from-layer="1109" from-port="2" to-layer="1110" to-port="1" />
		<edge from-layer="1110" from-port="2" to-layer="1116" to-port="0" />
		<edge from-layer="1111" from-port="0" to-layer="1112" to-port="1" />
		<edge from-layer="1112" from-port="2" to-layer="1113" to-port="0" />
		<edge from-layer="1113" from-port="1" to-layer="1114" to-port="1" />
		<edge from-layer="1114" from-port="2" to-layer="1115" to-port="0" />
		<edge from-layer="1115" from-port="2" to-layer="1116" to-port="1" />
		<edge from-layer="1116" from-port="2" to-layer="1118" to-port="0" />
		<edge from-layer="1117" from-port="2" to-layer="1118" to-port="1" />
		<edge from-layer="1118" from-port="2" to-layer="1119" to-port="0" />
		<edge from-layer="1119" from-port="1" to-layer="1134" to-port="0" />
		<edge from-layer="1120" from-port="0" to-layer="1132" to-port="0" />
		<edge from-layer="1120" from-port="0" to-layer="1125" to-port="1" />
		<edge from-layer="1121" from-port="1" to-layer="1124" to-port="0" />
		<edge from-layer="1121" from-port="1" to-layer="1131" to-port="0" />
		<edge from-layer="1122" from-port="0" to-layer="1124" to-port="1" />
		<edge from-layer="1123" from-port="0" to-layer="1124" to-port="2" />
		<edge from-layer="1124" from-port="3" to-layer="1125" to-port="0" />
		<edge from-layer="1125" from-port="2" to-layer="1132" to-port="1" />
		<edge from-layer="1126" from-port="0" to-layer="1132" to-port="2" />
		<edge from-layer="1127" from-port="0" to-layer="1131" to-port="1" />
		<edge from-layer="1128" from-port="0" to-layer="1131" to-port="2" />
		<edge from-layer="1129" from-port="0" to-layer="1131" to-port="3" />
		<edge from-layer="1130" from-port="0" to-layer="1131" to-port="4" />
		<edge from-layer="1131" from-port="5" to-layer="1132" to-port="3" />
		<edge from-layer="1132" from-port="4" to-layer="1133" to-port="1" />
		<edge from-layer="1133" from-port="2" to-layer="1134" to-port="1" />
		<edge from-layer="1134" from-port="2" to-layer="1142" to-port="0" />
		<edge from-layer="1135" from-port="0" to-layer="1138" to-port="0" />
		<edge from-layer="1136" from-port="1" to-layer="1138" to-port="1" />
		<edge from-layer="1137" from-port="0" to-layer="1138" to-port="2" />
		<edge from-layer="1138" from-port="3" to-layer="1139" to-port="1" />
		<edge from-layer="1138" from-port="3" to-layer="1147" to-port="1" />
		<edge from-layer="1138" from-port="3" to-layer="1149" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1141" to-port="0" />
		<edge from-layer="1140" from-port="0" to-layer="1141" to-port="1" />
		<edge from-layer="1141" from-port="2" to-layer="1142" to-port="1" />
		<edge from-layer="1142" from-port="2" to-layer="1148" to-port="0" />
		<edge from-layer="1143" from-port="0" to-layer="1144" to-port="1" />
		<edge from-layer="1144" from-port="2" to-layer="1145" to-port="0" />
		<edge from-layer="1145" from-port="1" to-layer="1146" to-port="1" />
		<edge from-layer="1146" from-port="2" to-layer="1147" to-port="0" />
		<edge from-layer="1147" from-port="2" to-layer="1148" to-port="1" />
		<edge from-layer="1148" from-port="2" to-layer="1150" to-port="0" />
		<edge from-layer="1149" from-port="2" to-layer="1150" to-port="1" />
		<edge from-layer="1150" from-port="2" to-layer="1151" to-port="0" />
		<edge from-layer="1151" from-port="1" to-layer="1152" to-port="0" />
		<edge from-layer="1152" from-port="2" to-layer="1160" to-port="0" />
		<edge from-layer="1153" from-port="0" to-layer="1156" to-port="0" />
		<edge from-layer="1154" from-port="1" to-layer="1156" to-port="1" />
		<edge from-layer="1155" from-port="0" to-layer="1156" to-port="2" />
		<edge from-layer="1156" from-port="3" to-layer="1167" to-port="1" />
		<edge from-layer="1156" from-port="3" to-layer="1165" to-port="1" />
		<edge from-layer="1156" from-port="3" to-layer="1157" to-port="1" />
		<edge from-layer="1157" from-port="2" to-layer="1159" to-port="0" />
		<edge from-layer="1158" from-port="0" to-layer="1159" to-port="1" />
		<edge from-layer="1159" from-port="2" to-layer="1160" to-port="1" />
		<edge from-layer="1160" from-port="2" to-layer="1166" to-port="0" />
		<edge from-layer="1161" from-port="0" to-layer="1162" to-port="1" />
		<edge from-layer="1162" from-port="2" to-layer="1163" to-port="0" />
		<edge from-layer="1163" from-port="1" to-layer="1164" to-port="1" />
		<edge from-layer="1164" from-port="2" to-layer="1165" to-port="0" />
		<edge from-layer="1165" from-port="2" to-layer="1166" to-port="1" />
		<edge from-layer="1166" from-port="2" to-layer="1168" to-port="0" />
		<edge from-layer="1167" from-port="2" to-layer="1168" to-port="1" />
		<edge from-layer="1168" from-port="2" to-layer="1169" to-port="0" />
		<edge from-layer="1169" from-port="2" to-layer="1237" to-port="1" />
		<edge from-layer="1169" from-port="2" to-layer="1170" to-port="0" />
		<edge from-layer="1170" from-port="2" to-layer="1178" to-port="0" />
		<edge from-layer="1171" from-port="0" to-layer="1174" to-port="0" />
		<edge from-layer="1172" from-port="1" to-layer="1174" to-port="1" />
		<edge from-layer="1173" from-port="0" to-layer="1174" to-port="2" />
		<edge from-layer="1174" from-port="3" to-layer="1175" to-port="1" />
		<edge from-layer="1174" from-port="3" to-layer="1183" to-port="1" />
		<edge from-layer="1174" from-port="3" to-layer="1185" to-port="1" />
		<edge from-layer="1175" from-port="2" to-layer="1177" to-port="0" />
		<edge from-layer="1176" from-port="0" to-layer="1177" to-port="1" />
		<edge from-layer="1177" from-port="2" to-layer="1178" to-port="1" />
		<edge from-layer="1178" from-port="2" to-layer="1184" to-port="0" />
		<edge from-layer="1179" from-port="0" to-layer="1180" to-port="1" />
		<edge from-layer="1180" from-port="2" to-layer="1181" to-port="0" />
		<edge from-layer="1181" from-port="1" to-layer="1182" to-port="1" />
		<edge from-layer="1182" from-port="2" to-layer="1183" to-port="0" />
		<edge from-layer="1183" from-port="2" to-layer="1184" to-port="1" />
		<edge from-layer="1184" from-port="2" to-layer="1186" to-port="0" />
		<edge from-layer="1185" from-port="2" to-layer="1186" to-port="1" />
		<edge from-layer="1186" from-port="2" to-layer="1187" to-port="0" />
		<edge from-layer="1187" from-port="1" to-layer="1202" to-port="0" />
		<edge from-layer="1188" from-port="0" to-layer="1200" to-port="0" />
		<edge from-layer="1188" from-port="0" to-layer="1193" to-port="1" />
		<edge from-layer="1189" from-port="1" to-layer="1199" to-port="0" />
		<edge from-layer="1189" from-port="1" to-layer="1192" to-port="0" />
		<edge from-layer="1190" from-port="0" to-layer="1192" to-port="1" />
		<edge from-layer="1191" from-port="0" to-layer="1192" to-port="2" />
		<edge from-layer="1192" from-port="3" to-layer="1193" to-port="0" />
		<edge from-layer="1193" from-port="2" to-layer="1200" to-port="1" />
		<edge from-layer="1194" from-port="0" to-layer="1200" to-port="2" />
		<edge from-layer="1195" from-port="0" to-layer="1199" to-port="1" />
		<edge from-layer="1196" from-port="0" to-layer="1199" to-port="2" />
		<edge from-layer="1197" from-port="0" to-layer="1199" to-port="3" />
		<edge from-layer="1198" from-port="0" to-layer="1199" to-port="4" />
		<edge from-layer="1199" from-port="5" to-layer="1200" to-port="3" />
		<edge from-layer="1200" from-port="4" to-layer="1201" to-port="1" />
		<edge from-layer="1201" from-port="2" to-layer="1202" to-port="1" />
		<edge from-layer="1202" from-port="2" to-layer="1210" to-port="0" />
		<edge from-layer="1203" from-port="0" to-layer="1206" to-port="0" />
		<edge from-layer="1204" from-port="1" to-layer="1206" to-port="1" />
		<edge from-layer="1205" from-port="0" to-layer="1206" to-port="2" />
		<edge from-layer="1206" from-port="3" to-layer="1215" to-port="1" />
		<edge from-layer="1206" from-port="3" to-layer="1207" to-port="1" />
		<edge from-layer="1206" from-port="3" to-layer="1217" to-port="1" />
		<edge from-layer="1207" from-port="2" to-layer="1209" to-port="0" />
		<edge from-layer="1208" from-port="0" to-layer="1209" to-port="1" />
		<edge from-layer="1209" from-port="2" to-layer="1210" to-port="1" />
		<edge from-layer="1210" from-port="2" to-layer="1216" to-port="0" />
		<edge from-layer="1211" from-port="0" to-layer="1212" to-port="1" />
		<edge from-layer="1212" from-port="2" to-layer="1213" to-port="0" />
		<edge from-layer="1213" from-port="1" to-layer="1214" to-port="1" />
		<edge from-layer="1214" from-port="2" to-layer="1215" to-port="0" />
		<edge from-layer="1215" from-port="2" to-layer="1216" to-port="1" />
		<edge from-layer="1216" from-port="2" to-layer="1218" to-port="0" />
		<edge from-layer="1217" from-port="2" to-layer="1218" to-port="1" />
		<edge from-layer="1218" from-port="2" to-layer="1219" to-port="0" />
		<edge from-layer="1219" from-port="1" to-layer="1220" to-port="0" />
		<edge from-layer="1220" from-port="2" to-layer="1228" to-port="0" />
		<edge from-layer="1221" from-port="0" to-layer="1224" to-port="0" />
		<edge from-layer="1222" from-port="1" to-layer="1224" to-port="1" />
		<edge from-layer="1223" from-port="0" to-layer="1224" to-port="2" />
		<edge from-layer="1224" from-port="3" to-layer="1235" to-port="1" />
		<edge from-layer="1224" from-port="3" to-layer="1225" to-port="1" />
		<edge from-layer="1224" from-port="3" to-layer="1233" to-port="1" />
		<edge from-layer="1225" from-port="2" to-layer="1227" to-port="0" />
		<edge from-layer="1226" from-port="0" to-layer="1227" to-port="1" />
		<edge from-layer="1227" from-port="2" to-layer="1228" to-port="1" />
		<edge from-layer="1228" from-port="2" to-layer="1234" to-port="0" />
		<edge from-layer="1229" from-port="0" to-layer="1230" to-port="1" />
		<edge from-layer="1230" from-port="2" to-layer="1231" to-port="0" />
		<edge from-layer="1231" from-port="1" to-layer="1232" to-port="1" />
		<edge from-layer="1232" from-port="2" to-layer="1233" to-port="0" />
		<edge from-layer="1233" from-port="2" to-layer="1234" to-port="1" />
		<edge from-layer="1234" from-port="2" to-layer="1236" to-port="0" />
		<edge from-layer="1235" from-port="2" to-layer="1236" to-port="1" />
		<edge from-layer="1236" from-port="2" to-layer="1237" to-port="0" />
		<edge from-layer="1237" from-port="2" to-layer="1238" to-port="0" />
		<edge from-layer="1238" from-port="2" to-layer="1246" to-port="0" />
		<edge from-layer="1239" from-port="0" to-layer="1242" to-port="0" />
		<edge from-layer="1240" from-port="1" to-layer="1242" to-port="1" />
		<edge from-layer="1241" from-port="0" to-layer="1242" to-port="2" />
		<edge from-layer="1242" from-port="3" to-layer="1243" to-port="1" />
		<edge from-layer="1242" from-port="3" to-layer="1251" to-port="1" />
		<edge from-layer="1242" from-port="3" to-layer="1253" to-port="1" />
		<edge from-layer="1243" from-port="2" to-layer="1245" to-port="0" />
		<edge from-layer="1244" from-port="0" to-layer="1245" to-port="1" />
		<edge from-layer="1245" from-port="2" to-layer="1246" to-port="1" />
		<edge from-layer="1246" from-port="2" to-layer="1252" to-port="0" />
		<edge from-layer="1247" from-port="0" to-layer="1248" to-port="1" />
		<edge from-layer="1248" from-port="2" to-layer="1249" to-port="0" />
		<edge from-layer="1249" from-port="1" to-layer="1250" to-port="1" />
		<edge from-layer="1250" from-port="2" to-layer="1251" to-port="0" />
		<edge from-layer="1251" from-port="2" to-layer="1252" to-port="1" />
		<edge from-layer="1252" from-port="2" to-layer="1254" to-port="0" />
		<edge from-layer="1253" from-port="2" to-layer="1254" to-port="1" />
		<edge from-layer="1254" from-port="2" to-layer="1255" to-port="0" />
		<edge from-layer="1255" from-port="1" to-layer="1257" to-port="0" />
		<edge from-layer="1256" from-port="0" to-layer="1257" to-port="1" />
		<edge from-layer="1257" from-port="2" to-layer="1258" to-port="2" />
		<edge from-layer="1258" from-port="3" to-layer="1263" to-port="0" />
		<edge from-layer="1259" from-port="0" to-layer="1260" to-port="1" />
		<edge from-layer="1260" from-port="2" to-layer="1262" to-port="0" />
		<edge from-layer="1261" from-port="0" to-layer="1262" to-port="1" />
		<edge from-layer="1262" from-port="2" to-layer="1263" to-port="1" />
		<edge from-layer="1263" from-port="2" to-layer="1270" to-port="0" />
		<edge from-layer="1264" from-port="0" to-layer="1265" to-port="1" />
		<edge from-layer="1265" from-port="2" to-layer="1266" to-port="0" />
		<edge from-layer="1266" from-port="1" to-layer="1267" to-port="1" />
		<edge from-layer="1267" from-port="2" to-layer="1269" to-port="0" />
		<edge from-layer="1268" from-port="0" to-layer="1269" to-port="1" />
		<edge from-layer="1269" from-port="2" to-layer="1270" to-port="1" />
		<edge from-layer="1270" from-port="2" to-layer="1273" to-port="0" />
		<edge from-layer="1271" from-port="0" to-layer="1272" to-port="1" />
		<edge from-layer="1272" from-port="2" to-layer="1273" to-port="1" />
		<edge from-layer="1273" from-port="2" to-layer="1274" to-port="0" />
		<edge from-layer="1274" from-port="2" to-layer="1276" to-port="0" />
		<edge from-layer="1274" from-port="2" to-layer="1279" to-port="0" />
		<edge from-layer="1275" from-port="0" to-layer="1276" to-port="1" />
		<edge from-layer="1276" from-port="2" to-layer="1278" to-port="0" />
		<edge from-layer="1277" from-port="0" to-layer="1278" to-port="1" />
		<edge from-layer="1278" from-port="2" to-layer="1279" to-port="1" />
		<edge from-layer="1279" from-port="2" to-layer="1280" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<conversion_parameters>
			<framework value="pytorch" />
			<is_python_object value="True" />
		</conversion_parameters>
	</rt_info>
</net>
