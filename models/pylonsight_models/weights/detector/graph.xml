<?xml version="1.0"?>
<net name="Model0" version="11">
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
		<layer id="221" name="context.reduce.0.weight" type="Parameter" version="opset1">
			<data shape="80,128,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.185">
					<dim>80</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="context.reduce.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.187">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="context.reduce.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.93">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="context.reduce.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.93">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="context.reduce.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.93">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="context.mix.0.weight" type="Parameter" version="opset1">
			<data shape="80,320,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.189">
					<dim>80</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="context.mix.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.191">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="context.mix.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.95">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="context.mix.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.95">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="context.mix.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.95">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="lateral.0.0.weight" type="Parameter" version="opset1">
			<data shape="80,64,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.177">
					<dim>80</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="lateral.0.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.179">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="lateral.0.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.89">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="lateral.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.89">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="lateral.0.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.89">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="lateral.1.0.weight" type="Parameter" version="opset1">
			<data shape="80,96,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.181">
					<dim>80</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="lateral.1.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.183">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="lateral.1.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.91">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="lateral.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.91">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="lateral.1.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.91">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="top_down.0.0.weight" type="Parameter" version="opset1">
			<data shape="80,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.199">
					<dim>80</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="top_down.0.1.0.weight" type="Parameter" version="opset1">
			<data shape="80,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.201">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="top_down.0.1.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.203">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="top_down.0.1.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.99">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="top_down.0.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.99">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="top_down.0.1.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.99">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="top_down.1.0.weight" type="Parameter" version="opset1">
			<data shape="80,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.193">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="top_down.1.1.0.weight" type="Parameter" version="opset1">
			<data shape="80,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.195">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="top_down.1.1.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.197">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="top_down.1.1.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.97">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="top_down.1.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.97">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="top_down.1.1.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.97">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="shrink.0.0.weight" type="Parameter" version="opset1">
			<data shape="80,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.205">
					<dim>80</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="shrink.0.1.0.weight" type="Parameter" version="opset1">
			<data shape="80,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.207">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="shrink.0.1.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.209">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="shrink.0.1.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.101">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="shrink.0.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.101">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="shrink.0.1.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.101">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="shrink.1.0.weight" type="Parameter" version="opset1">
			<data shape="80,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.217">
					<dim>80</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="shrink.1.1.0.weight" type="Parameter" version="opset1">
			<data shape="80,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.219">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="shrink.1.1.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.221">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="shrink.1.1.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.105">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="shrink.1.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.105">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="shrink.1.1.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.105">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="bottom_up.0.0.weight" type="Parameter" version="opset1">
			<data shape="80,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.211">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="bottom_up.0.1.0.weight" type="Parameter" version="opset1">
			<data shape="80,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.213">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="bottom_up.0.1.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.215">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="bottom_up.0.1.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.103">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="bottom_up.0.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.103">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="bottom_up.0.1.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.103">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="bottom_up.1.0.weight" type="Parameter" version="opset1">
			<data shape="80,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.223">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="bottom_up.1.1.0.weight" type="Parameter" version="opset1">
			<data shape="80,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.225">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="bottom_up.1.1.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.227">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="bottom_up.1.1.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.107">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="bottom_up.1.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.107">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="bottom_up.1.1.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.107">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="heads.0.trunk.0.weight" type="Parameter" version="opset1">
			<data shape="80,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.229">
					<dim>80</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="heads.0.trunk.1.0.weight" type="Parameter" version="opset1">
			<data shape="80,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.231">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="heads.0.trunk.1.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.233">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="heads.0.trunk.1.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.109">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="heads.0.trunk.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.109">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="heads.0.trunk.1.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.109">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="heads.0.distances.weight" type="Parameter" version="opset1">
			<data shape="4,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.235">
					<dim>4</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="heads.0.distances.bias" type="Parameter" version="opset1">
			<data shape="4" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.111">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="heads.0.logits.weight" type="Parameter" version="opset1">
			<data shape="12,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.237">
					<dim>12</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="heads.0.logits.bias" type="Parameter" version="opset1">
			<data shape="12" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.113">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="heads.1.trunk.0.weight" type="Parameter" version="opset1">
			<data shape="80,80,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.239">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="heads.1.trunk.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.241">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="heads.1.trunk.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.115">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="heads.1.trunk.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.111">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="heads.1.trunk.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.111">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="heads.1.distances.weight" type="Parameter" version="opset1">
			<data shape="4,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.243">
					<dim>4</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="heads.1.distances.bias" type="Parameter" version="opset1">
			<data shape="4" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.117">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="heads.1.logits.weight" type="Parameter" version="opset1">
			<data shape="12,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.245">
					<dim>12</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="heads.1.logits.bias" type="Parameter" version="opset1">
			<data shape="12" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.119">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="heads.2.trunk.0.weight" type="Parameter" version="opset1">
			<data shape="80,80,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.247">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="heads.2.trunk.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.249">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="heads.2.trunk.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.121">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="heads.2.trunk.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="heads.2.trunk.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="heads.2.distances.weight" type="Parameter" version="opset1">
			<data shape="4,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.251">
					<dim>4</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="heads.2.distances.bias" type="Parameter" version="opset1">
			<data shape="4" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.123">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="heads.2.logits.weight" type="Parameter" version="opset1">
			<data shape="12,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight">
					<dim>12</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="heads.2.logits.bias" type="Parameter" version="opset1">
			<data shape="12" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Convert_11827" type="Convert" version="opset1">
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
		<layer id="306" name="Constant_322" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="0" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="aten::to/Convert" type="Transpose" version="opset1">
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
				<port id="2" precision="FP32" names="316">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Constant_23481" type="Const" version="opset1">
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
		<layer id="309" name="aten::sub/Subtract" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="319">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="Constant_342" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="44" size="12" />
			<output>
				<port id="0" precision="FP32" names="320">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Multiply_12489" type="Multiply" version="opset1">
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
		<layer id="312" name="aten::_convolution/Convolution" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="341,input.3">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_23487" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="ShapeOf_23490" type="ShapeOf" version="opset3">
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
		<layer id="315" name="Broadcast_23489" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Concat_23491" type="Concat" version="opset1">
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
		<layer id="317" name="Reshape_23494" type="Reshape" version="opset1">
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
		<layer id="318" name="Constant_24877" type="Const" version="opset1">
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
		<layer id="319" name="Multiply_23496" type="Multiply" version="opset1">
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
		<layer id="320" name="Add_23497" type="Add" version="opset1">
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
		<layer id="321" name="Constant_24878" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Add_23484" type="Add" version="opset1">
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
		<layer id="323" name="Sqrt_23485" type="Sqrt" version="opset1">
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
		<layer id="324" name="Divide_23486" type="Divide" version="opset1">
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
		<layer id="325" name="Reshape_23492" type="Reshape" version="opset1">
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
		<layer id="326" name="Multiply_23498" type="Multiply" version="opset1">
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
		<layer id="327" name="Reshape_23493" type="Reshape" version="opset1">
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
		<layer id="328" name="aten::batch_norm/BatchNormInference" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="346_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="aten::relu_/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="346,input.5">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="aten::_convolution/Convolution_1" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="367,input.9">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Constant_23504" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="ShapeOf_23507" type="ShapeOf" version="opset3">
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
		<layer id="333" name="Broadcast_23506" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="Concat_23508" type="Concat" version="opset1">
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
		<layer id="335" name="Reshape_23511" type="Reshape" version="opset1">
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
		<layer id="336" name="Constant_24879" type="Const" version="opset1">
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
		<layer id="337" name="Multiply_23513" type="Multiply" version="opset1">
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
		<layer id="338" name="Add_23514" type="Add" version="opset1">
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
		<layer id="339" name="Constant_24880" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Add_23501" type="Add" version="opset1">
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
		<layer id="341" name="Sqrt_23502" type="Sqrt" version="opset1">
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
		<layer id="342" name="Divide_23503" type="Divide" version="opset1">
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
		<layer id="343" name="Reshape_23509" type="Reshape" version="opset1">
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
		<layer id="344" name="Multiply_23515" type="Multiply" version="opset1">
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
		<layer id="345" name="Reshape_23510" type="Reshape" version="opset1">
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
		<layer id="346" name="aten::batch_norm/BatchNormInference_1" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="372_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="aten::relu_/Relu_1" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="372,input.11">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="aten::_convolution/Convolution_2" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="393,input.15">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Constant_23521" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="ShapeOf_23524" type="ShapeOf" version="opset3">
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
		<layer id="351" name="Broadcast_23523" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Concat_23525" type="Concat" version="opset1">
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
		<layer id="353" name="Reshape_23528" type="Reshape" version="opset1">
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
		<layer id="354" name="Constant_24881" type="Const" version="opset1">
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
		<layer id="355" name="Multiply_23530" type="Multiply" version="opset1">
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
		<layer id="356" name="Add_23531" type="Add" version="opset1">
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
		<layer id="357" name="Constant_24882" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Add_23518" type="Add" version="opset1">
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
		<layer id="359" name="Sqrt_23519" type="Sqrt" version="opset1">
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
		<layer id="360" name="Divide_23520" type="Divide" version="opset1">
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
		<layer id="361" name="Reshape_23526" type="Reshape" version="opset1">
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
		<layer id="362" name="Multiply_23532" type="Multiply" version="opset1">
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
		<layer id="363" name="Reshape_23527" type="Reshape" version="opset1">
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
		<layer id="364" name="aten::batch_norm/BatchNormInference_2" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="398_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="aten::relu_/Relu_2" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="398,input.17">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="aten::_convolution/Convolution_3" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="419,input.21">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Constant_23538" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="ShapeOf_23541" type="ShapeOf" version="opset3">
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
		<layer id="369" name="Broadcast_23540" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Concat_23542" type="Concat" version="opset1">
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
		<layer id="371" name="Reshape_23545" type="Reshape" version="opset1">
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
		<layer id="372" name="Constant_24883" type="Const" version="opset1">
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
		<layer id="373" name="Multiply_23547" type="Multiply" version="opset1">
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
		<layer id="374" name="Add_23548" type="Add" version="opset1">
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
		<layer id="375" name="Constant_24884" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Add_23535" type="Add" version="opset1">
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
		<layer id="377" name="Sqrt_23536" type="Sqrt" version="opset1">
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
		<layer id="378" name="Divide_23537" type="Divide" version="opset1">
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
		<layer id="379" name="Reshape_23543" type="Reshape" version="opset1">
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
		<layer id="380" name="Multiply_23549" type="Multiply" version="opset1">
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
		<layer id="381" name="Reshape_23544" type="Reshape" version="opset1">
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
		<layer id="382" name="aten::batch_norm/BatchNormInference_3" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="424_1">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="aten::relu_/Relu_3" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="424,input.23">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="aten::_convolution/Convolution_4" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="445,input.27">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Constant_23555" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="ShapeOf_23558" type="ShapeOf" version="opset3">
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
		<layer id="387" name="Broadcast_23557" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Concat_23559" type="Concat" version="opset1">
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
		<layer id="389" name="Reshape_23562" type="Reshape" version="opset1">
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
		<layer id="390" name="Constant_24885" type="Const" version="opset1">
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
		<layer id="391" name="Multiply_23564" type="Multiply" version="opset1">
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
		<layer id="392" name="Add_23565" type="Add" version="opset1">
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
		<layer id="393" name="Constant_24886" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Add_23552" type="Add" version="opset1">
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
		<layer id="395" name="Sqrt_23553" type="Sqrt" version="opset1">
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
		<layer id="396" name="Divide_23554" type="Divide" version="opset1">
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
		<layer id="397" name="Reshape_23560" type="Reshape" version="opset1">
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
		<layer id="398" name="Multiply_23566" type="Multiply" version="opset1">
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
		<layer id="399" name="Reshape_23561" type="Reshape" version="opset1">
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
		<layer id="400" name="aten::batch_norm/BatchNormInference_4" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="450_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="aten::relu_/Relu_4" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="450,input.29">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="aten::_convolution/Convolution_5" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1489,input.233">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Constant_23572" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="ShapeOf_23575" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Broadcast_23574" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Concat_23576" type="Concat" version="opset1">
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
		<layer id="407" name="Reshape_23579" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Constant_24887" type="Const" version="opset1">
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
		<layer id="409" name="Multiply_23581" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Add_23582" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Constant_24888" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Add_23569" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Sqrt_23570" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Divide_23571" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="Reshape_23577" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="Multiply_23583" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Reshape_23578" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="aten::batch_norm/BatchNormInference_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1494_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="aten::relu_/Relu_5" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1494,input.235">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="88" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="ShapeOf_26291" type="ShapeOf" version="opset3">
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
		<layer id="422" name="Constant_26292" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Constant_26293" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="424" name="Gather_26294" type="Gather" version="opset8">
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
		<layer id="425" name="aten::_convolution/Divide" type="Divide" version="opset1">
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
		<layer id="426" name="Constant_722" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Constant_732" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="aten::_convolution/Slice" type="Slice" version="opset8">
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
		<layer id="432" name="aten::_convolution/Concat" type="Concat" version="opset1">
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
		<layer id="433" name="aten::_convolution/Reshape" type="Reshape" version="opset1">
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
		<layer id="434" name="aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="471,input.33">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_23589" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="ShapeOf_23592" type="ShapeOf" version="opset3">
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
		<layer id="437" name="Broadcast_23591" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Concat_23593" type="Concat" version="opset1">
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
		<layer id="439" name="Reshape_23596" type="Reshape" version="opset1">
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
		<layer id="440" name="Constant_24889" type="Const" version="opset1">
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
		<layer id="441" name="Multiply_23598" type="Multiply" version="opset1">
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
		<layer id="442" name="Add_23599" type="Add" version="opset1">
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
		<layer id="443" name="Constant_24890" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Add_23586" type="Add" version="opset1">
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
		<layer id="445" name="Sqrt_23587" type="Sqrt" version="opset1">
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
		<layer id="446" name="Divide_23588" type="Divide" version="opset1">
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
		<layer id="447" name="Reshape_23594" type="Reshape" version="opset1">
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
		<layer id="448" name="Multiply_23600" type="Multiply" version="opset1">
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
		<layer id="449" name="Reshape_23595" type="Reshape" version="opset1">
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
		<layer id="450" name="aten::batch_norm/BatchNormInference_6" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="476,input.35">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="aten::_convolution/Convolution_6" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="496,input.37">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Constant_23606" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="ShapeOf_23609" type="ShapeOf" version="opset3">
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
		<layer id="454" name="Broadcast_23608" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Concat_23610" type="Concat" version="opset1">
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
		<layer id="456" name="Reshape_23613" type="Reshape" version="opset1">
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
		<layer id="457" name="Constant_24891" type="Const" version="opset1">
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
		<layer id="458" name="Multiply_23615" type="Multiply" version="opset1">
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
		<layer id="459" name="Add_23616" type="Add" version="opset1">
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
		<layer id="460" name="Constant_24892" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Add_23603" type="Add" version="opset1">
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
		<layer id="462" name="Sqrt_23604" type="Sqrt" version="opset1">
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
		<layer id="463" name="Divide_23605" type="Divide" version="opset1">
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
		<layer id="464" name="Reshape_23611" type="Reshape" version="opset1">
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
		<layer id="465" name="Multiply_23617" type="Multiply" version="opset1">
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
		<layer id="466" name="Reshape_23612" type="Reshape" version="opset1">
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
		<layer id="467" name="aten::batch_norm/BatchNormInference_7" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="501_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="aten::relu_/Relu_6" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="501,input.39">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="ShapeOf_26307" type="ShapeOf" version="opset3">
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
		<layer id="471" name="Constant_26308" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Constant_26309" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="473" name="Gather_26310" type="Gather" version="opset8">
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
		<layer id="474" name="aten::_convolution/Divide_1" type="Divide" version="opset1">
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
		<layer id="475" name="Constant_908" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="aten::_convolution/Constant_9" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="aten::_convolution/Constant_10" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="aten::_convolution/Constant_11" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Constant_918" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="aten::_convolution/Slice_1" type="Slice" version="opset8">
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
		<layer id="481" name="aten::_convolution/Concat_1" type="Concat" version="opset1">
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
		<layer id="482" name="aten::_convolution/Reshape_1" type="Reshape" version="opset1">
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
		<layer id="483" name="aten::_convolution/GroupConvolution_1" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="522,input.43">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Constant_23623" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="ShapeOf_23626" type="ShapeOf" version="opset3">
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
		<layer id="486" name="Broadcast_23625" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Concat_23627" type="Concat" version="opset1">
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
		<layer id="488" name="Reshape_23630" type="Reshape" version="opset1">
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
		<layer id="489" name="Constant_24893" type="Const" version="opset1">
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
		<layer id="490" name="Multiply_23632" type="Multiply" version="opset1">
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
		<layer id="491" name="Add_23633" type="Add" version="opset1">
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
		<layer id="492" name="Constant_24894" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Add_23620" type="Add" version="opset1">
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
		<layer id="494" name="Sqrt_23621" type="Sqrt" version="opset1">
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
		<layer id="495" name="Divide_23622" type="Divide" version="opset1">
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
		<layer id="496" name="Reshape_23628" type="Reshape" version="opset1">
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
		<layer id="497" name="Multiply_23634" type="Multiply" version="opset1">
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
		<layer id="498" name="Reshape_23629" type="Reshape" version="opset1">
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
		<layer id="499" name="aten::batch_norm/BatchNormInference_8" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="527_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="aten::relu_/Relu_7" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="527,input.45">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="aten::_convolution/Convolution_7" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="548,input.49">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Constant_23640" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="ShapeOf_23643" type="ShapeOf" version="opset3">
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
		<layer id="504" name="Broadcast_23642" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Concat_23644" type="Concat" version="opset1">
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
		<layer id="506" name="Reshape_23647" type="Reshape" version="opset1">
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
		<layer id="507" name="Constant_24895" type="Const" version="opset1">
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
		<layer id="508" name="Multiply_23649" type="Multiply" version="opset1">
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
		<layer id="509" name="Add_23650" type="Add" version="opset1">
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
		<layer id="510" name="Constant_24896" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Add_23637" type="Add" version="opset1">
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
		<layer id="512" name="Sqrt_23638" type="Sqrt" version="opset1">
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
		<layer id="513" name="Divide_23639" type="Divide" version="opset1">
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
		<layer id="514" name="Reshape_23645" type="Reshape" version="opset1">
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
		<layer id="515" name="Multiply_23651" type="Multiply" version="opset1">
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
		<layer id="516" name="Reshape_23646" type="Reshape" version="opset1">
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
		<layer id="517" name="aten::batch_norm/BatchNormInference_9" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="553,input.51">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="aten::_convolution/Convolution_8" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="573,input.53">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="Constant_23657" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="ShapeOf_23660" type="ShapeOf" version="opset3">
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
		<layer id="521" name="Broadcast_23659" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Concat_23661" type="Concat" version="opset1">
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
		<layer id="523" name="Reshape_23664" type="Reshape" version="opset1">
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
		<layer id="524" name="Constant_24897" type="Const" version="opset1">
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
		<layer id="525" name="Multiply_23666" type="Multiply" version="opset1">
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
		<layer id="526" name="Add_23667" type="Add" version="opset1">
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
		<layer id="527" name="Constant_24898" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="Add_23654" type="Add" version="opset1">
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
		<layer id="529" name="Sqrt_23655" type="Sqrt" version="opset1">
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
		<layer id="530" name="Divide_23656" type="Divide" version="opset1">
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
		<layer id="531" name="Reshape_23662" type="Reshape" version="opset1">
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
		<layer id="532" name="Multiply_23668" type="Multiply" version="opset1">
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
		<layer id="533" name="Reshape_23663" type="Reshape" version="opset1">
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
		<layer id="534" name="aten::batch_norm/BatchNormInference_10" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="578_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="aten::relu_/Relu_8" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="578,input.55">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="aten::_convolution/Constant_12" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="ShapeOf_26325" type="ShapeOf" version="opset3">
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
		<layer id="538" name="Constant_26326" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Constant_26327" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="540" name="Gather_26328" type="Gather" version="opset8">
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
		<layer id="541" name="aten::_convolution/Divide_2" type="Divide" version="opset1">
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
		<layer id="542" name="Constant_1160" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="aten::_convolution/Constant_15" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="aten::_convolution/Constant_16" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="aten::_convolution/Constant_17" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Constant_1170" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="aten::_convolution/Slice_2" type="Slice" version="opset8">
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
		<layer id="548" name="aten::_convolution/Concat_2" type="Concat" version="opset1">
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
		<layer id="549" name="aten::_convolution/Reshape_2" type="Reshape" version="opset1">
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
		<layer id="550" name="aten::_convolution/GroupConvolution_2" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="599,input.59">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Constant_23674" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="ShapeOf_23677" type="ShapeOf" version="opset3">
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
		<layer id="553" name="Broadcast_23676" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Concat_23678" type="Concat" version="opset1">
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
		<layer id="555" name="Reshape_23681" type="Reshape" version="opset1">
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
		<layer id="556" name="Constant_24899" type="Const" version="opset1">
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
		<layer id="557" name="Multiply_23683" type="Multiply" version="opset1">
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
		<layer id="558" name="Add_23684" type="Add" version="opset1">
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
		<layer id="559" name="Constant_24900" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Add_23671" type="Add" version="opset1">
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
		<layer id="561" name="Sqrt_23672" type="Sqrt" version="opset1">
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
		<layer id="562" name="Divide_23673" type="Divide" version="opset1">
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
		<layer id="563" name="Reshape_23679" type="Reshape" version="opset1">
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
		<layer id="564" name="Multiply_23685" type="Multiply" version="opset1">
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
		<layer id="565" name="Reshape_23680" type="Reshape" version="opset1">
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
		<layer id="566" name="aten::batch_norm/BatchNormInference_11" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="604_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="aten::relu_/Relu_9" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="604,input.61">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="aten::_convolution/Convolution_9" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="625,input.65">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Constant_23691" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="ShapeOf_23694" type="ShapeOf" version="opset3">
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
		<layer id="571" name="Broadcast_23693" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Concat_23695" type="Concat" version="opset1">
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
		<layer id="573" name="Reshape_23698" type="Reshape" version="opset1">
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
		<layer id="574" name="Constant_24901" type="Const" version="opset1">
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
		<layer id="575" name="Multiply_23700" type="Multiply" version="opset1">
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
		<layer id="576" name="Add_23701" type="Add" version="opset1">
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
		<layer id="577" name="Constant_24902" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Add_23688" type="Add" version="opset1">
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
		<layer id="579" name="Sqrt_23689" type="Sqrt" version="opset1">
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
		<layer id="580" name="Divide_23690" type="Divide" version="opset1">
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
		<layer id="581" name="Reshape_23696" type="Reshape" version="opset1">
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
		<layer id="582" name="Multiply_23702" type="Multiply" version="opset1">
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
		<layer id="583" name="Reshape_23697" type="Reshape" version="opset1">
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
		<layer id="584" name="aten::batch_norm/BatchNormInference_12" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="630,x.1">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="632,input.67">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="aten::_convolution/Convolution_10" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="652,input.69">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Constant_23708" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="ShapeOf_23711" type="ShapeOf" version="opset3">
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
		<layer id="589" name="Broadcast_23710" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Concat_23712" type="Concat" version="opset1">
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
		<layer id="591" name="Reshape_23715" type="Reshape" version="opset1">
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
		<layer id="592" name="Constant_24903" type="Const" version="opset1">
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
		<layer id="593" name="Multiply_23717" type="Multiply" version="opset1">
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
		<layer id="594" name="Add_23718" type="Add" version="opset1">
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
		<layer id="595" name="Constant_24904" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Add_23705" type="Add" version="opset1">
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
		<layer id="597" name="Sqrt_23706" type="Sqrt" version="opset1">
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
		<layer id="598" name="Divide_23707" type="Divide" version="opset1">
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
		<layer id="599" name="Reshape_23713" type="Reshape" version="opset1">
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
		<layer id="600" name="Multiply_23719" type="Multiply" version="opset1">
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
		<layer id="601" name="Reshape_23714" type="Reshape" version="opset1">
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
		<layer id="602" name="aten::batch_norm/BatchNormInference_13" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="657_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="aten::relu_/Relu_10" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="657,input.71">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="aten::_convolution/Constant_18" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="ShapeOf_26343" type="ShapeOf" version="opset3">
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
		<layer id="606" name="Constant_26344" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Constant_26345" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="608" name="Gather_26346" type="Gather" version="opset8">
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
		<layer id="609" name="aten::_convolution/Divide_3" type="Divide" version="opset1">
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
		<layer id="610" name="Constant_1419" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="aten::_convolution/Constant_21" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="aten::_convolution/Constant_22" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="aten::_convolution/Constant_23" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Constant_1429" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="aten::_convolution/Slice_3" type="Slice" version="opset8">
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
		<layer id="616" name="aten::_convolution/Concat_3" type="Concat" version="opset1">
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
		<layer id="617" name="aten::_convolution/Reshape_3" type="Reshape" version="opset1">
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
		<layer id="618" name="aten::_convolution/GroupConvolution_3" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="678,input.75">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Constant_23725" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="ShapeOf_23728" type="ShapeOf" version="opset3">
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
		<layer id="621" name="Broadcast_23727" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Concat_23729" type="Concat" version="opset1">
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
		<layer id="623" name="Reshape_23732" type="Reshape" version="opset1">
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
		<layer id="624" name="Constant_24905" type="Const" version="opset1">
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
		<layer id="625" name="Multiply_23734" type="Multiply" version="opset1">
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
		<layer id="626" name="Add_23735" type="Add" version="opset1">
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
		<layer id="627" name="Constant_24906" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Add_23722" type="Add" version="opset1">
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
		<layer id="629" name="Sqrt_23723" type="Sqrt" version="opset1">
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
		<layer id="630" name="Divide_23724" type="Divide" version="opset1">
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
		<layer id="631" name="Reshape_23730" type="Reshape" version="opset1">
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
		<layer id="632" name="Multiply_23736" type="Multiply" version="opset1">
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
		<layer id="633" name="Reshape_23731" type="Reshape" version="opset1">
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
		<layer id="634" name="aten::batch_norm/BatchNormInference_14" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="683_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="aten::relu_/Relu_11" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="683,input.77">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="aten::_convolution/Convolution_11" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="704,input.81">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="Constant_23742" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="ShapeOf_23745" type="ShapeOf" version="opset3">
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
		<layer id="639" name="Broadcast_23744" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="Concat_23746" type="Concat" version="opset1">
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
		<layer id="641" name="Reshape_23749" type="Reshape" version="opset1">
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
		<layer id="642" name="Constant_24907" type="Const" version="opset1">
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
		<layer id="643" name="Multiply_23751" type="Multiply" version="opset1">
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
		<layer id="644" name="Add_23752" type="Add" version="opset1">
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
		<layer id="645" name="Constant_24908" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Add_23739" type="Add" version="opset1">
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
		<layer id="647" name="Sqrt_23740" type="Sqrt" version="opset1">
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
		<layer id="648" name="Divide_23741" type="Divide" version="opset1">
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
		<layer id="649" name="Reshape_23747" type="Reshape" version="opset1">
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
		<layer id="650" name="Multiply_23753" type="Multiply" version="opset1">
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
		<layer id="651" name="Reshape_23748" type="Reshape" version="opset1">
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
		<layer id="652" name="aten::batch_norm/BatchNormInference_15" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="709,x.3">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="aten::add/Add_1" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="711,input.83">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="aten::_convolution/Convolution_12" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="731,input.85">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Constant_23759" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="ShapeOf_23762" type="ShapeOf" version="opset3">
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
		<layer id="657" name="Broadcast_23761" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Concat_23763" type="Concat" version="opset1">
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
		<layer id="659" name="Reshape_23766" type="Reshape" version="opset1">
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
		<layer id="660" name="Constant_24909" type="Const" version="opset1">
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
		<layer id="661" name="Multiply_23768" type="Multiply" version="opset1">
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
		<layer id="662" name="Add_23769" type="Add" version="opset1">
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
		<layer id="663" name="Constant_24910" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Add_23756" type="Add" version="opset1">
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
		<layer id="665" name="Sqrt_23757" type="Sqrt" version="opset1">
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
		<layer id="666" name="Divide_23758" type="Divide" version="opset1">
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
		<layer id="667" name="Reshape_23764" type="Reshape" version="opset1">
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
		<layer id="668" name="Multiply_23770" type="Multiply" version="opset1">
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
		<layer id="669" name="Reshape_23765" type="Reshape" version="opset1">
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
		<layer id="670" name="aten::batch_norm/BatchNormInference_16" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="736_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="aten::relu_/Relu_12" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="736,input.87">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="aten::_convolution/Constant_24" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="ShapeOf_26361" type="ShapeOf" version="opset3">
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
		<layer id="674" name="Constant_26362" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="Constant_26363" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="676" name="Gather_26364" type="Gather" version="opset8">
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
		<layer id="677" name="aten::_convolution/Divide_4" type="Divide" version="opset1">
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
		<layer id="678" name="Constant_1678" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="aten::_convolution/Constant_27" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="aten::_convolution/Constant_28" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="aten::_convolution/Constant_29" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="Constant_1688" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="aten::_convolution/Slice_4" type="Slice" version="opset8">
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
		<layer id="684" name="aten::_convolution/Concat_4" type="Concat" version="opset1">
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
		<layer id="685" name="aten::_convolution/Reshape_4" type="Reshape" version="opset1">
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
		<layer id="686" name="aten::_convolution/GroupConvolution_4" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="757,input.91">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Constant_23776" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="ShapeOf_23779" type="ShapeOf" version="opset3">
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
		<layer id="689" name="Broadcast_23778" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Concat_23780" type="Concat" version="opset1">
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
		<layer id="691" name="Reshape_23783" type="Reshape" version="opset1">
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
		<layer id="692" name="Constant_24911" type="Const" version="opset1">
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
		<layer id="693" name="Multiply_23785" type="Multiply" version="opset1">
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
		<layer id="694" name="Add_23786" type="Add" version="opset1">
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
		<layer id="695" name="Constant_24912" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Add_23773" type="Add" version="opset1">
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
		<layer id="697" name="Sqrt_23774" type="Sqrt" version="opset1">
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
		<layer id="698" name="Divide_23775" type="Divide" version="opset1">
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
		<layer id="699" name="Reshape_23781" type="Reshape" version="opset1">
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
		<layer id="700" name="Multiply_23787" type="Multiply" version="opset1">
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
		<layer id="701" name="Reshape_23782" type="Reshape" version="opset1">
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
		<layer id="702" name="aten::batch_norm/BatchNormInference_17" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="762_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="aten::relu_/Relu_13" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="762,input.93">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="aten::_convolution/Convolution_13" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="783,input.97">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Constant_23793" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="ShapeOf_23796" type="ShapeOf" version="opset3">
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
		<layer id="707" name="Broadcast_23795" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Concat_23797" type="Concat" version="opset1">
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
		<layer id="709" name="Reshape_23800" type="Reshape" version="opset1">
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
		<layer id="710" name="Constant_24913" type="Const" version="opset1">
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
		<layer id="711" name="Multiply_23802" type="Multiply" version="opset1">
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
		<layer id="712" name="Add_23803" type="Add" version="opset1">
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
		<layer id="713" name="Constant_24914" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="Add_23790" type="Add" version="opset1">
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
		<layer id="715" name="Sqrt_23791" type="Sqrt" version="opset1">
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
		<layer id="716" name="Divide_23792" type="Divide" version="opset1">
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
		<layer id="717" name="Reshape_23798" type="Reshape" version="opset1">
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
		<layer id="718" name="Multiply_23804" type="Multiply" version="opset1">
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
		<layer id="719" name="Reshape_23799" type="Reshape" version="opset1">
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
		<layer id="720" name="aten::batch_norm/BatchNormInference_18" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="788,x.5">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="aten::add/Add_2" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="790,input.99">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="aten::_convolution/Convolution_14" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="810,input.101">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="Constant_23810" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="ShapeOf_23813" type="ShapeOf" version="opset3">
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
		<layer id="725" name="Broadcast_23812" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Concat_23814" type="Concat" version="opset1">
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
		<layer id="727" name="Reshape_23817" type="Reshape" version="opset1">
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
		<layer id="728" name="Constant_24915" type="Const" version="opset1">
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
		<layer id="729" name="Multiply_23819" type="Multiply" version="opset1">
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
		<layer id="730" name="Add_23820" type="Add" version="opset1">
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
		<layer id="731" name="Constant_24916" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="Add_23807" type="Add" version="opset1">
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
		<layer id="733" name="Sqrt_23808" type="Sqrt" version="opset1">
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
		<layer id="734" name="Divide_23809" type="Divide" version="opset1">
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
		<layer id="735" name="Reshape_23815" type="Reshape" version="opset1">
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
		<layer id="736" name="Multiply_23821" type="Multiply" version="opset1">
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
		<layer id="737" name="Reshape_23816" type="Reshape" version="opset1">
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
		<layer id="738" name="aten::batch_norm/BatchNormInference_19" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="815_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="aten::relu_/Relu_14" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="815,input.103">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="aten::_convolution/Constant_30" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="ShapeOf_26379" type="ShapeOf" version="opset3">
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
		<layer id="742" name="Constant_26380" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Constant_26381" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="744" name="Gather_26382" type="Gather" version="opset8">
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
		<layer id="745" name="aten::_convolution/Divide_5" type="Divide" version="opset1">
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
		<layer id="746" name="Constant_1937" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="aten::_convolution/Constant_33" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="aten::_convolution/Constant_34" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="aten::_convolution/Constant_35" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="Constant_1947" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="aten::_convolution/Slice_5" type="Slice" version="opset8">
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
		<layer id="752" name="aten::_convolution/Concat_5" type="Concat" version="opset1">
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
		<layer id="753" name="aten::_convolution/Reshape_5" type="Reshape" version="opset1">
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
		<layer id="754" name="aten::_convolution/GroupConvolution_5" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="836,input.107">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="Constant_23827" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="ShapeOf_23830" type="ShapeOf" version="opset3">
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
		<layer id="757" name="Broadcast_23829" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="Concat_23831" type="Concat" version="opset1">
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
		<layer id="759" name="Reshape_23834" type="Reshape" version="opset1">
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
		<layer id="760" name="Constant_24917" type="Const" version="opset1">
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
		<layer id="761" name="Multiply_23836" type="Multiply" version="opset1">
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
		<layer id="762" name="Add_23837" type="Add" version="opset1">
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
		<layer id="763" name="Constant_24918" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="Add_23824" type="Add" version="opset1">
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
		<layer id="765" name="Sqrt_23825" type="Sqrt" version="opset1">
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
		<layer id="766" name="Divide_23826" type="Divide" version="opset1">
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
		<layer id="767" name="Reshape_23832" type="Reshape" version="opset1">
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
		<layer id="768" name="Multiply_23838" type="Multiply" version="opset1">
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
		<layer id="769" name="Reshape_23833" type="Reshape" version="opset1">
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
		<layer id="770" name="aten::batch_norm/BatchNormInference_20" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="841_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="aten::relu_/Relu_15" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="841,input.109">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="aten::_convolution/Convolution_15" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="862,input.113">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Constant_23844" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="ShapeOf_23847" type="ShapeOf" version="opset3">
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
		<layer id="775" name="Broadcast_23846" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="Concat_23848" type="Concat" version="opset1">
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
		<layer id="777" name="Reshape_23851" type="Reshape" version="opset1">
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
		<layer id="778" name="Constant_24919" type="Const" version="opset1">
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
		<layer id="779" name="Multiply_23853" type="Multiply" version="opset1">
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
		<layer id="780" name="Add_23854" type="Add" version="opset1">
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
		<layer id="781" name="Constant_24920" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Add_23841" type="Add" version="opset1">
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
		<layer id="783" name="Sqrt_23842" type="Sqrt" version="opset1">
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
		<layer id="784" name="Divide_23843" type="Divide" version="opset1">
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
		<layer id="785" name="Reshape_23849" type="Reshape" version="opset1">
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
		<layer id="786" name="Multiply_23855" type="Multiply" version="opset1">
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
		<layer id="787" name="Reshape_23850" type="Reshape" version="opset1">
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
		<layer id="788" name="aten::batch_norm/BatchNormInference_21" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="867,x.7">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="aten::add/Add_3" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="869,input.115">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="aten::_convolution/Constant_36" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="ShapeOf_26395" type="ShapeOf" version="opset3">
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
		<layer id="792" name="Constant_26396" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Constant_26397" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="794" name="Gather_26398" type="Gather" version="opset8">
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
		<layer id="795" name="aten::_convolution/Divide_6" type="Divide" version="opset1">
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
		<layer id="796" name="Constant_2130" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="aten::_convolution/Constant_39" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="aten::_convolution/Constant_40" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="aten::_convolution/Constant_41" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="Constant_2140" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="aten::_convolution/Slice_6" type="Slice" version="opset8">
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
		<layer id="802" name="aten::_convolution/Concat_6" type="Concat" version="opset1">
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
		<layer id="803" name="aten::_convolution/Reshape_6" type="Reshape" version="opset1">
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
		<layer id="804" name="aten::_convolution/GroupConvolution_6" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="889,input.117">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="Constant_23861" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="ShapeOf_23864" type="ShapeOf" version="opset3">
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
		<layer id="807" name="Broadcast_23863" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="Concat_23865" type="Concat" version="opset1">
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
		<layer id="809" name="Reshape_23868" type="Reshape" version="opset1">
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
		<layer id="810" name="Constant_24921" type="Const" version="opset1">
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
		<layer id="811" name="Multiply_23870" type="Multiply" version="opset1">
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
		<layer id="812" name="Add_23871" type="Add" version="opset1">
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
		<layer id="813" name="Constant_24922" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="Add_23858" type="Add" version="opset1">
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
		<layer id="815" name="Sqrt_23859" type="Sqrt" version="opset1">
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
		<layer id="816" name="Divide_23860" type="Divide" version="opset1">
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
		<layer id="817" name="Reshape_23866" type="Reshape" version="opset1">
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
		<layer id="818" name="Multiply_23872" type="Multiply" version="opset1">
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
		<layer id="819" name="Reshape_23867" type="Reshape" version="opset1">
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
		<layer id="820" name="aten::batch_norm/BatchNormInference_22" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="894,input.119">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="aten::_convolution/Convolution_16" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="914,input.121">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="Constant_23878" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="ShapeOf_23881" type="ShapeOf" version="opset3">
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
		<layer id="824" name="Broadcast_23880" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="Concat_23882" type="Concat" version="opset1">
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
		<layer id="826" name="Reshape_23885" type="Reshape" version="opset1">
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
		<layer id="827" name="Constant_24923" type="Const" version="opset1">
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
		<layer id="828" name="Multiply_23887" type="Multiply" version="opset1">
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
		<layer id="829" name="Add_23888" type="Add" version="opset1">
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
		<layer id="830" name="Constant_24924" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="Add_23875" type="Add" version="opset1">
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
		<layer id="832" name="Sqrt_23876" type="Sqrt" version="opset1">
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
		<layer id="833" name="Divide_23877" type="Divide" version="opset1">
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
		<layer id="834" name="Reshape_23883" type="Reshape" version="opset1">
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
		<layer id="835" name="Multiply_23889" type="Multiply" version="opset1">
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
		<layer id="836" name="Reshape_23884" type="Reshape" version="opset1">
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
		<layer id="837" name="aten::batch_norm/BatchNormInference_23" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="919_1">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="aten::relu_/Relu_16" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="919,input.123">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="aten::_convolution/Convolution_17" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="940,input.127">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="Constant_23895" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="ShapeOf_23898" type="ShapeOf" version="opset3">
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
		<layer id="842" name="Broadcast_23897" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="Concat_23899" type="Concat" version="opset1">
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
		<layer id="844" name="Reshape_23902" type="Reshape" version="opset1">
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
		<layer id="845" name="Constant_24925" type="Const" version="opset1">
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
		<layer id="846" name="Multiply_23904" type="Multiply" version="opset1">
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
		<layer id="847" name="Add_23905" type="Add" version="opset1">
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
		<layer id="848" name="Constant_24926" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="Add_23892" type="Add" version="opset1">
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
		<layer id="850" name="Sqrt_23893" type="Sqrt" version="opset1">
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
		<layer id="851" name="Divide_23894" type="Divide" version="opset1">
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
		<layer id="852" name="Reshape_23900" type="Reshape" version="opset1">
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
		<layer id="853" name="Multiply_23906" type="Multiply" version="opset1">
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
		<layer id="854" name="Reshape_23901" type="Reshape" version="opset1">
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
		<layer id="855" name="aten::batch_norm/BatchNormInference_24" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="945,x.9">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="aten::add/Add_4" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="947,input.129">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="aten::_convolution/Convolution_18" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1515,input.237">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="Constant_23912" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="ShapeOf_23915" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="Broadcast_23914" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="Concat_23916" type="Concat" version="opset1">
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
		<layer id="862" name="Reshape_23919" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="Constant_24927" type="Const" version="opset1">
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
		<layer id="864" name="Multiply_23921" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="Add_23922" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="Constant_24928" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="Add_23909" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="Sqrt_23910" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="Divide_23911" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="Reshape_23917" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="Multiply_23923" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="Reshape_23918" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="aten::batch_norm/BatchNormInference_25" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1520_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="aten::relu_/Relu_17" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1520,input.239">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="aten::_convolution/Constant_42" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="ShapeOf_26413" type="ShapeOf" version="opset3">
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
		<layer id="877" name="Constant_26414" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="Constant_26415" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="879" name="Gather_26416" type="Gather" version="opset8">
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
		<layer id="880" name="aten::_convolution/Divide_7" type="Divide" version="opset1">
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
		<layer id="881" name="Constant_2388" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="aten::_convolution/Constant_45" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="aten::_convolution/Constant_46" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="aten::_convolution/Constant_47" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="Constant_2398" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="aten::_convolution/Slice_7" type="Slice" version="opset8">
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
		<layer id="887" name="aten::_convolution/Concat_7" type="Concat" version="opset1">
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
		<layer id="888" name="aten::_convolution/Reshape_7" type="Reshape" version="opset1">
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
		<layer id="889" name="aten::_convolution/GroupConvolution_7" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="967,input.131">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="Constant_23929" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="ShapeOf_23932" type="ShapeOf" version="opset3">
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
		<layer id="892" name="Broadcast_23931" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="Concat_23933" type="Concat" version="opset1">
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
		<layer id="894" name="Reshape_23936" type="Reshape" version="opset1">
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
		<layer id="895" name="Constant_24929" type="Const" version="opset1">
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
		<layer id="896" name="Multiply_23938" type="Multiply" version="opset1">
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
		<layer id="897" name="Add_23939" type="Add" version="opset1">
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
		<layer id="898" name="Constant_24930" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Add_23926" type="Add" version="opset1">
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
		<layer id="900" name="Sqrt_23927" type="Sqrt" version="opset1">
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
		<layer id="901" name="Divide_23928" type="Divide" version="opset1">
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
		<layer id="902" name="Reshape_23934" type="Reshape" version="opset1">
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
		<layer id="903" name="Multiply_23940" type="Multiply" version="opset1">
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
		<layer id="904" name="Reshape_23935" type="Reshape" version="opset1">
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
		<layer id="905" name="aten::batch_norm/BatchNormInference_26" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="972,input.133">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="aten::_convolution/Convolution_19" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="992,input.135">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="Constant_23946" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="ShapeOf_23949" type="ShapeOf" version="opset3">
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
		<layer id="909" name="Broadcast_23948" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="Concat_23950" type="Concat" version="opset1">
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
		<layer id="911" name="Reshape_23953" type="Reshape" version="opset1">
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
		<layer id="912" name="Constant_24931" type="Const" version="opset1">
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
		<layer id="913" name="Multiply_23955" type="Multiply" version="opset1">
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
		<layer id="914" name="Add_23956" type="Add" version="opset1">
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
		<layer id="915" name="Constant_24932" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="Add_23943" type="Add" version="opset1">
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
		<layer id="917" name="Sqrt_23944" type="Sqrt" version="opset1">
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
		<layer id="918" name="Divide_23945" type="Divide" version="opset1">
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
		<layer id="919" name="Reshape_23951" type="Reshape" version="opset1">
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
		<layer id="920" name="Multiply_23957" type="Multiply" version="opset1">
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
		<layer id="921" name="Reshape_23952" type="Reshape" version="opset1">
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
		<layer id="922" name="aten::batch_norm/BatchNormInference_27" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="997_1">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="aten::relu_/Relu_18" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="997,input.137">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="aten::_convolution/Constant_48" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="ShapeOf_26429" type="ShapeOf" version="opset3">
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
		<layer id="926" name="Constant_26430" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="Constant_26431" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="928" name="Gather_26432" type="Gather" version="opset8">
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
		<layer id="929" name="aten::_convolution/Divide_8" type="Divide" version="opset1">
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
		<layer id="930" name="Constant_2574" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="aten::_convolution/Constant_51" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="aten::_convolution/Constant_52" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="aten::_convolution/Constant_53" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="Constant_2584" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="aten::_convolution/Slice_8" type="Slice" version="opset8">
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
		<layer id="936" name="aten::_convolution/Concat_8" type="Concat" version="opset1">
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
		<layer id="937" name="aten::_convolution/Reshape_8" type="Reshape" version="opset1">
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
		<layer id="938" name="aten::_convolution/GroupConvolution_8" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="1018,input.141">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="Constant_23963" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="ShapeOf_23966" type="ShapeOf" version="opset3">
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
		<layer id="941" name="Broadcast_23965" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Concat_23967" type="Concat" version="opset1">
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
		<layer id="943" name="Reshape_23970" type="Reshape" version="opset1">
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
		<layer id="944" name="Constant_24933" type="Const" version="opset1">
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
		<layer id="945" name="Multiply_23972" type="Multiply" version="opset1">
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
		<layer id="946" name="Add_23973" type="Add" version="opset1">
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
		<layer id="947" name="Constant_24934" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="Add_23960" type="Add" version="opset1">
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
		<layer id="949" name="Sqrt_23961" type="Sqrt" version="opset1">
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
		<layer id="950" name="Divide_23962" type="Divide" version="opset1">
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
		<layer id="951" name="Reshape_23968" type="Reshape" version="opset1">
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
		<layer id="952" name="Multiply_23974" type="Multiply" version="opset1">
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
		<layer id="953" name="Reshape_23969" type="Reshape" version="opset1">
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
		<layer id="954" name="aten::batch_norm/BatchNormInference_28" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1023_1">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="aten::relu_/Relu_19" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1023,input.143">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="aten::_convolution/Convolution_20" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="1044,input.147">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="Constant_23980" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="ShapeOf_23983" type="ShapeOf" version="opset3">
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
		<layer id="959" name="Broadcast_23982" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="Concat_23984" type="Concat" version="opset1">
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
		<layer id="961" name="Reshape_23987" type="Reshape" version="opset1">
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
		<layer id="962" name="Constant_24935" type="Const" version="opset1">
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
		<layer id="963" name="Multiply_23989" type="Multiply" version="opset1">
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
		<layer id="964" name="Add_23990" type="Add" version="opset1">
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
		<layer id="965" name="Constant_24936" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="Add_23977" type="Add" version="opset1">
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
		<layer id="967" name="Sqrt_23978" type="Sqrt" version="opset1">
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
		<layer id="968" name="Divide_23979" type="Divide" version="opset1">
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
		<layer id="969" name="Reshape_23985" type="Reshape" version="opset1">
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
		<layer id="970" name="Multiply_23991" type="Multiply" version="opset1">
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
		<layer id="971" name="Reshape_23986" type="Reshape" version="opset1">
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
		<layer id="972" name="aten::batch_norm/BatchNormInference_29" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1049,input.149">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="aten::_convolution/Constant_54" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="ShapeOf_26445" type="ShapeOf" version="opset3">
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
		<layer id="975" name="Constant_26446" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="Constant_26447" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="977" name="Gather_26448" type="Gather" version="opset8">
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
		<layer id="978" name="aten::_convolution/Divide_9" type="Divide" version="opset1">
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
		<layer id="979" name="Constant_2760" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="aten::_convolution/Constant_57" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="aten::_convolution/Constant_58" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="aten::_convolution/Constant_59" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="Constant_2770" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="aten::_convolution/Slice_9" type="Slice" version="opset8">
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
		<layer id="985" name="aten::_convolution/Concat_9" type="Concat" version="opset1">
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
		<layer id="986" name="aten::_convolution/Reshape_9" type="Reshape" version="opset1">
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
		<layer id="987" name="aten::_convolution/GroupConvolution_9" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="1069,input.151">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Constant_23997" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="ShapeOf_24000" type="ShapeOf" version="opset3">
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
		<layer id="990" name="Broadcast_23999" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="Concat_24001" type="Concat" version="opset1">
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
		<layer id="992" name="Reshape_24004" type="Reshape" version="opset1">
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
		<layer id="993" name="Constant_24937" type="Const" version="opset1">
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
		<layer id="994" name="Multiply_24006" type="Multiply" version="opset1">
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
		<layer id="995" name="Add_24007" type="Add" version="opset1">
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
		<layer id="996" name="Constant_24938" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="Add_23994" type="Add" version="opset1">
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
		<layer id="998" name="Sqrt_23995" type="Sqrt" version="opset1">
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
		<layer id="999" name="Divide_23996" type="Divide" version="opset1">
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
		<layer id="1000" name="Reshape_24002" type="Reshape" version="opset1">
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
		<layer id="1001" name="Multiply_24008" type="Multiply" version="opset1">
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
		<layer id="1002" name="Reshape_24003" type="Reshape" version="opset1">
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
		<layer id="1003" name="aten::batch_norm/BatchNormInference_30" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1074,input.153">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="aten::_convolution/Convolution_21" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="1094,input.155">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="Constant_24014" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="ShapeOf_24017" type="ShapeOf" version="opset3">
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
		<layer id="1007" name="Broadcast_24016" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="Concat_24018" type="Concat" version="opset1">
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
		<layer id="1009" name="Reshape_24021" type="Reshape" version="opset1">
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
		<layer id="1010" name="Constant_24939" type="Const" version="opset1">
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
		<layer id="1011" name="Multiply_24023" type="Multiply" version="opset1">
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
		<layer id="1012" name="Add_24024" type="Add" version="opset1">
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
		<layer id="1013" name="Constant_24940" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="Add_24011" type="Add" version="opset1">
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
		<layer id="1015" name="Sqrt_24012" type="Sqrt" version="opset1">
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
		<layer id="1016" name="Divide_24013" type="Divide" version="opset1">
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
		<layer id="1017" name="Reshape_24019" type="Reshape" version="opset1">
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
		<layer id="1018" name="Multiply_24025" type="Multiply" version="opset1">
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
		<layer id="1019" name="Reshape_24020" type="Reshape" version="opset1">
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
		<layer id="1020" name="aten::batch_norm/BatchNormInference_31" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1099_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="aten::relu_/Relu_20" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1099,input.157">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="aten::_convolution/Constant_60" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="136" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="ShapeOf_26461" type="ShapeOf" version="opset3">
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
		<layer id="1024" name="Constant_26462" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="Constant_26463" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1026" name="Gather_26464" type="Gather" version="opset8">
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
		<layer id="1027" name="aten::_convolution/Divide_10" type="Divide" version="opset1">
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
		<layer id="1028" name="Constant_2946" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="aten::_convolution/Constant_63" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="aten::_convolution/Constant_64" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="aten::_convolution/Constant_65" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="Constant_2956" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="aten::_convolution/Slice_10" type="Slice" version="opset8">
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
		<layer id="1034" name="aten::_convolution/Concat_10" type="Concat" version="opset1">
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
		<layer id="1035" name="aten::_convolution/Reshape_10" type="Reshape" version="opset1">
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
		<layer id="1036" name="aten::_convolution/GroupConvolution_10" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="1120,input.161">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="Constant_24031" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="ShapeOf_24034" type="ShapeOf" version="opset3">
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
		<layer id="1039" name="Broadcast_24033" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="Concat_24035" type="Concat" version="opset1">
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
		<layer id="1041" name="Reshape_24038" type="Reshape" version="opset1">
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
		<layer id="1042" name="Constant_24941" type="Const" version="opset1">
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
		<layer id="1043" name="Multiply_24040" type="Multiply" version="opset1">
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
		<layer id="1044" name="Add_24041" type="Add" version="opset1">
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
		<layer id="1045" name="Constant_24942" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="Add_24028" type="Add" version="opset1">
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
		<layer id="1047" name="Sqrt_24029" type="Sqrt" version="opset1">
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
		<layer id="1048" name="Divide_24030" type="Divide" version="opset1">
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
		<layer id="1049" name="Reshape_24036" type="Reshape" version="opset1">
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
		<layer id="1050" name="Multiply_24042" type="Multiply" version="opset1">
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
		<layer id="1051" name="Reshape_24037" type="Reshape" version="opset1">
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
		<layer id="1052" name="aten::batch_norm/BatchNormInference_32" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1125_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="aten::relu_/Relu_21" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1125,input.163">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="aten::_convolution/Convolution_22" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="1146,input.167">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="Constant_24048" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="ShapeOf_24051" type="ShapeOf" version="opset3">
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
		<layer id="1057" name="Broadcast_24050" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="Concat_24052" type="Concat" version="opset1">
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
		<layer id="1059" name="Reshape_24055" type="Reshape" version="opset1">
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
		<layer id="1060" name="Constant_24943" type="Const" version="opset1">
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
		<layer id="1061" name="Multiply_24057" type="Multiply" version="opset1">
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
		<layer id="1062" name="Add_24058" type="Add" version="opset1">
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
		<layer id="1063" name="Constant_24944" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="Add_24045" type="Add" version="opset1">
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
		<layer id="1065" name="Sqrt_24046" type="Sqrt" version="opset1">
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
		<layer id="1066" name="Divide_24047" type="Divide" version="opset1">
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
		<layer id="1067" name="Reshape_24053" type="Reshape" version="opset1">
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
		<layer id="1068" name="Multiply_24059" type="Multiply" version="opset1">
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
		<layer id="1069" name="Reshape_24054" type="Reshape" version="opset1">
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
		<layer id="1070" name="aten::batch_norm/BatchNormInference_33" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1151,x.11">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="aten::add/Add_5" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1153,input.169">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="aten::_convolution/Convolution_23" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="1173,input.171">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="Constant_24065" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="ShapeOf_24068" type="ShapeOf" version="opset3">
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
		<layer id="1075" name="Broadcast_24067" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="Concat_24069" type="Concat" version="opset1">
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
		<layer id="1077" name="Reshape_24072" type="Reshape" version="opset1">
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
		<layer id="1078" name="Constant_24945" type="Const" version="opset1">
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
		<layer id="1079" name="Multiply_24074" type="Multiply" version="opset1">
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
		<layer id="1080" name="Add_24075" type="Add" version="opset1">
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
		<layer id="1081" name="Constant_24946" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="Add_24062" type="Add" version="opset1">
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
		<layer id="1083" name="Sqrt_24063" type="Sqrt" version="opset1">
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
		<layer id="1084" name="Divide_24064" type="Divide" version="opset1">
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
		<layer id="1085" name="Reshape_24070" type="Reshape" version="opset1">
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
		<layer id="1086" name="Multiply_24076" type="Multiply" version="opset1">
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
		<layer id="1087" name="Reshape_24071" type="Reshape" version="opset1">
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
		<layer id="1088" name="aten::batch_norm/BatchNormInference_34" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1178_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="aten::relu_/Relu_22" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1178,input.173">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="aten::_convolution/Constant_66" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="136" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="ShapeOf_26479" type="ShapeOf" version="opset3">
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
		<layer id="1092" name="Constant_26480" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="Constant_26481" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1094" name="Gather_26482" type="Gather" version="opset8">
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
		<layer id="1095" name="aten::_convolution/Divide_11" type="Divide" version="opset1">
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
		<layer id="1096" name="Constant_3205" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="aten::_convolution/Constant_69" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="aten::_convolution/Constant_70" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="aten::_convolution/Constant_71" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="Constant_3215" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="aten::_convolution/Slice_11" type="Slice" version="opset8">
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
		<layer id="1102" name="aten::_convolution/Concat_11" type="Concat" version="opset1">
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
		<layer id="1103" name="aten::_convolution/Reshape_11" type="Reshape" version="opset1">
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
		<layer id="1104" name="aten::_convolution/GroupConvolution_11" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="1199,input.177">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="Constant_24082" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="ShapeOf_24085" type="ShapeOf" version="opset3">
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
		<layer id="1107" name="Broadcast_24084" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="Concat_24086" type="Concat" version="opset1">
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
		<layer id="1109" name="Reshape_24089" type="Reshape" version="opset1">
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
		<layer id="1110" name="Constant_24947" type="Const" version="opset1">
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
		<layer id="1111" name="Multiply_24091" type="Multiply" version="opset1">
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
		<layer id="1112" name="Add_24092" type="Add" version="opset1">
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
		<layer id="1113" name="Constant_24948" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="Add_24079" type="Add" version="opset1">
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
		<layer id="1115" name="Sqrt_24080" type="Sqrt" version="opset1">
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
		<layer id="1116" name="Divide_24081" type="Divide" version="opset1">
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
		<layer id="1117" name="Reshape_24087" type="Reshape" version="opset1">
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
		<layer id="1118" name="Multiply_24093" type="Multiply" version="opset1">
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
		<layer id="1119" name="Reshape_24088" type="Reshape" version="opset1">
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
		<layer id="1120" name="aten::batch_norm/BatchNormInference_35" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1204_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="aten::relu_/Relu_23" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1204,input.179">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="aten::_convolution/Convolution_24" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="1225,input.183">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="Constant_24099" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="ShapeOf_24102" type="ShapeOf" version="opset3">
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
		<layer id="1125" name="Broadcast_24101" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="Concat_24103" type="Concat" version="opset1">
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
		<layer id="1127" name="Reshape_24106" type="Reshape" version="opset1">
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
		<layer id="1128" name="Constant_24949" type="Const" version="opset1">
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
		<layer id="1129" name="Multiply_24108" type="Multiply" version="opset1">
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
		<layer id="1130" name="Add_24109" type="Add" version="opset1">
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
		<layer id="1131" name="Constant_24950" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="Add_24096" type="Add" version="opset1">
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
		<layer id="1133" name="Sqrt_24097" type="Sqrt" version="opset1">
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
		<layer id="1134" name="Divide_24098" type="Divide" version="opset1">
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
		<layer id="1135" name="Reshape_24104" type="Reshape" version="opset1">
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
		<layer id="1136" name="Multiply_24110" type="Multiply" version="opset1">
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
		<layer id="1137" name="Reshape_24105" type="Reshape" version="opset1">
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
		<layer id="1138" name="aten::batch_norm/BatchNormInference_36" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1230,x.13">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="aten::add/Add_6" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1232,input.185">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="aten::_convolution/Convolution_25" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="1252,input.187">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="Constant_24116" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="ShapeOf_24119" type="ShapeOf" version="opset3">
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
		<layer id="1143" name="Broadcast_24118" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="Concat_24120" type="Concat" version="opset1">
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
		<layer id="1145" name="Reshape_24123" type="Reshape" version="opset1">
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
		<layer id="1146" name="Constant_24951" type="Const" version="opset1">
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
		<layer id="1147" name="Multiply_24125" type="Multiply" version="opset1">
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
		<layer id="1148" name="Add_24126" type="Add" version="opset1">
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
		<layer id="1149" name="Constant_24952" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="Add_24113" type="Add" version="opset1">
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
		<layer id="1151" name="Sqrt_24114" type="Sqrt" version="opset1">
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
		<layer id="1152" name="Divide_24115" type="Divide" version="opset1">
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
		<layer id="1153" name="Reshape_24121" type="Reshape" version="opset1">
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
		<layer id="1154" name="Multiply_24127" type="Multiply" version="opset1">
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
		<layer id="1155" name="Reshape_24122" type="Reshape" version="opset1">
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
		<layer id="1156" name="aten::batch_norm/BatchNormInference_37" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1257_1">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="aten::relu_/Relu_24" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1257,input.189">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="aten::_convolution/Constant_72" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="140" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="ShapeOf_26497" type="ShapeOf" version="opset3">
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
		<layer id="1160" name="Constant_26498" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="Constant_26499" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1162" name="Gather_26500" type="Gather" version="opset8">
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
		<layer id="1163" name="aten::_convolution/Divide_12" type="Divide" version="opset1">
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
		<layer id="1164" name="Constant_3464" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="aten::_convolution/Constant_75" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="aten::_convolution/Constant_76" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="aten::_convolution/Constant_77" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="Constant_3474" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="aten::_convolution/Slice_12" type="Slice" version="opset8">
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
		<layer id="1170" name="aten::_convolution/Concat_12" type="Concat" version="opset1">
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
		<layer id="1171" name="aten::_convolution/Reshape_12" type="Reshape" version="opset1">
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
		<layer id="1172" name="aten::_convolution/GroupConvolution_12" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="1278,input.193">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="Constant_24133" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="ShapeOf_24136" type="ShapeOf" version="opset3">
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
		<layer id="1175" name="Broadcast_24135" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="Concat_24137" type="Concat" version="opset1">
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
		<layer id="1177" name="Reshape_24140" type="Reshape" version="opset1">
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
		<layer id="1178" name="Constant_24953" type="Const" version="opset1">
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
		<layer id="1179" name="Multiply_24142" type="Multiply" version="opset1">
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
		<layer id="1180" name="Add_24143" type="Add" version="opset1">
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
		<layer id="1181" name="Constant_24954" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="Add_24130" type="Add" version="opset1">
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
		<layer id="1183" name="Sqrt_24131" type="Sqrt" version="opset1">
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
		<layer id="1184" name="Divide_24132" type="Divide" version="opset1">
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
		<layer id="1185" name="Reshape_24138" type="Reshape" version="opset1">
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
		<layer id="1186" name="Multiply_24144" type="Multiply" version="opset1">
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
		<layer id="1187" name="Reshape_24139" type="Reshape" version="opset1">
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
		<layer id="1188" name="aten::batch_norm/BatchNormInference_38" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1283_1">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="aten::relu_/Relu_25" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1283,input.195">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="aten::_convolution/Convolution_26" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="1304,input.199">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="Constant_24150" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="ShapeOf_24153" type="ShapeOf" version="opset3">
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
		<layer id="1193" name="Broadcast_24152" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="Concat_24154" type="Concat" version="opset1">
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
		<layer id="1195" name="Reshape_24157" type="Reshape" version="opset1">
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
		<layer id="1196" name="Constant_24955" type="Const" version="opset1">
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
		<layer id="1197" name="Multiply_24159" type="Multiply" version="opset1">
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
		<layer id="1198" name="Add_24160" type="Add" version="opset1">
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
		<layer id="1199" name="Constant_24956" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="Add_24147" type="Add" version="opset1">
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
		<layer id="1201" name="Sqrt_24148" type="Sqrt" version="opset1">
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
		<layer id="1202" name="Divide_24149" type="Divide" version="opset1">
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
		<layer id="1203" name="Reshape_24155" type="Reshape" version="opset1">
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
		<layer id="1204" name="Multiply_24161" type="Multiply" version="opset1">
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
		<layer id="1205" name="Reshape_24156" type="Reshape" version="opset1">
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
		<layer id="1206" name="aten::batch_norm/BatchNormInference_39" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1309,x.15">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="aten::add/Add_7" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1311,input.201">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="aten::_convolution/Convolution_27" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="1331,input.203">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="Constant_24167" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="ShapeOf_24170" type="ShapeOf" version="opset3">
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
		<layer id="1211" name="Broadcast_24169" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="Concat_24171" type="Concat" version="opset1">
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
		<layer id="1213" name="Reshape_24174" type="Reshape" version="opset1">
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
		<layer id="1214" name="Constant_24957" type="Const" version="opset1">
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
		<layer id="1215" name="Multiply_24176" type="Multiply" version="opset1">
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
		<layer id="1216" name="Add_24177" type="Add" version="opset1">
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
		<layer id="1217" name="Constant_24958" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="Add_24164" type="Add" version="opset1">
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
		<layer id="1219" name="Sqrt_24165" type="Sqrt" version="opset1">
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
		<layer id="1220" name="Divide_24166" type="Divide" version="opset1">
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
		<layer id="1221" name="Reshape_24172" type="Reshape" version="opset1">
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
		<layer id="1222" name="Multiply_24178" type="Multiply" version="opset1">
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
		<layer id="1223" name="Reshape_24173" type="Reshape" version="opset1">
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
		<layer id="1224" name="aten::batch_norm/BatchNormInference_40" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1336_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="aten::relu_/Relu_26" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1336,input.205">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="aten::_convolution/Constant_78" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="136" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="ShapeOf_26515" type="ShapeOf" version="opset3">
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
		<layer id="1228" name="Constant_26516" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="Constant_26517" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1230" name="Gather_26518" type="Gather" version="opset8">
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
		<layer id="1231" name="aten::_convolution/Divide_13" type="Divide" version="opset1">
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
		<layer id="1232" name="Constant_3723" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1233" name="aten::_convolution/Constant_81" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1234" name="aten::_convolution/Constant_82" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1235" name="aten::_convolution/Constant_83" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="Constant_3733" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="aten::_convolution/Slice_13" type="Slice" version="opset8">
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
		<layer id="1238" name="aten::_convolution/Concat_13" type="Concat" version="opset1">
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
		<layer id="1239" name="aten::_convolution/Reshape_13" type="Reshape" version="opset1">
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
		<layer id="1240" name="aten::_convolution/GroupConvolution_13" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="1357,input.209">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="Constant_24184" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="ShapeOf_24187" type="ShapeOf" version="opset3">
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
		<layer id="1243" name="Broadcast_24186" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1244" name="Concat_24188" type="Concat" version="opset1">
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
		<layer id="1245" name="Reshape_24191" type="Reshape" version="opset1">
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
		<layer id="1246" name="Constant_24959" type="Const" version="opset1">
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
		<layer id="1247" name="Multiply_24193" type="Multiply" version="opset1">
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
		<layer id="1248" name="Add_24194" type="Add" version="opset1">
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
		<layer id="1249" name="Constant_24960" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="Add_24181" type="Add" version="opset1">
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
		<layer id="1251" name="Sqrt_24182" type="Sqrt" version="opset1">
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
		<layer id="1252" name="Divide_24183" type="Divide" version="opset1">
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
		<layer id="1253" name="Reshape_24189" type="Reshape" version="opset1">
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
		<layer id="1254" name="Multiply_24195" type="Multiply" version="opset1">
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
		<layer id="1255" name="Reshape_24190" type="Reshape" version="opset1">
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
		<layer id="1256" name="aten::batch_norm/BatchNormInference_41" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1362_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="aten::relu_/Relu_27" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1362,input.211">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="aten::_convolution/Convolution_28" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="1383,input.215">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="Constant_24201" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="ShapeOf_24204" type="ShapeOf" version="opset3">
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
		<layer id="1261" name="Broadcast_24203" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1262" name="Concat_24205" type="Concat" version="opset1">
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
		<layer id="1263" name="Reshape_24208" type="Reshape" version="opset1">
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
		<layer id="1264" name="Constant_24961" type="Const" version="opset1">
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
		<layer id="1265" name="Multiply_24210" type="Multiply" version="opset1">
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
		<layer id="1266" name="Add_24211" type="Add" version="opset1">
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
		<layer id="1267" name="Constant_24962" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1268" name="Add_24198" type="Add" version="opset1">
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
		<layer id="1269" name="Sqrt_24199" type="Sqrt" version="opset1">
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
		<layer id="1270" name="Divide_24200" type="Divide" version="opset1">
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
		<layer id="1271" name="Reshape_24206" type="Reshape" version="opset1">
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
		<layer id="1272" name="Multiply_24212" type="Multiply" version="opset1">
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
		<layer id="1273" name="Reshape_24207" type="Reshape" version="opset1">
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
		<layer id="1274" name="aten::batch_norm/BatchNormInference_42" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1388,x.17">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1275" name="aten::add/Add_8" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1390,input.217">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="aten::_convolution/Convolution_29" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="1410,input.219">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="Constant_24218" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="ShapeOf_24221" type="ShapeOf" version="opset3">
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
		<layer id="1279" name="Broadcast_24220" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="Concat_24222" type="Concat" version="opset1">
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
		<layer id="1281" name="Reshape_24225" type="Reshape" version="opset1">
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
		<layer id="1282" name="Constant_24963" type="Const" version="opset1">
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
		<layer id="1283" name="Multiply_24227" type="Multiply" version="opset1">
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
		<layer id="1284" name="Add_24228" type="Add" version="opset1">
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
		<layer id="1285" name="Constant_24964" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="Add_24215" type="Add" version="opset1">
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
		<layer id="1287" name="Sqrt_24216" type="Sqrt" version="opset1">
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
		<layer id="1288" name="Divide_24217" type="Divide" version="opset1">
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
		<layer id="1289" name="Reshape_24223" type="Reshape" version="opset1">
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
		<layer id="1290" name="Multiply_24229" type="Multiply" version="opset1">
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
		<layer id="1291" name="Reshape_24224" type="Reshape" version="opset1">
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
		<layer id="1292" name="aten::batch_norm/BatchNormInference_43" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1415_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="aten::relu_/Relu_28" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1415,input.221">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="aten::_convolution/Constant_84" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="136" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="ShapeOf_26533" type="ShapeOf" version="opset3">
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
		<layer id="1296" name="Constant_26534" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="Constant_26535" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1298" name="Gather_26536" type="Gather" version="opset8">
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
		<layer id="1299" name="aten::_convolution/Divide_14" type="Divide" version="opset1">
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
		<layer id="1300" name="Constant_3982" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="aten::_convolution/Constant_87" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="aten::_convolution/Constant_88" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="aten::_convolution/Constant_89" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1304" name="Constant_3992" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="aten::_convolution/Slice_14" type="Slice" version="opset8">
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
		<layer id="1306" name="aten::_convolution/Concat_14" type="Concat" version="opset1">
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
		<layer id="1307" name="aten::_convolution/Reshape_14" type="Reshape" version="opset1">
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
		<layer id="1308" name="aten::_convolution/GroupConvolution_14" type="GroupConvolution" version="opset1">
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
				<port id="2" precision="FP32" names="1436,input.225">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1309" name="Constant_24235" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1310" name="ShapeOf_24238" type="ShapeOf" version="opset3">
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
		<layer id="1311" name="Broadcast_24237" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="Concat_24239" type="Concat" version="opset1">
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
		<layer id="1313" name="Reshape_24242" type="Reshape" version="opset1">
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
		<layer id="1314" name="Constant_24965" type="Const" version="opset1">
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
		<layer id="1315" name="Multiply_24244" type="Multiply" version="opset1">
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
		<layer id="1316" name="Add_24245" type="Add" version="opset1">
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
		<layer id="1317" name="Constant_24966" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="Add_24232" type="Add" version="opset1">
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
		<layer id="1319" name="Sqrt_24233" type="Sqrt" version="opset1">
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
		<layer id="1320" name="Divide_24234" type="Divide" version="opset1">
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
		<layer id="1321" name="Reshape_24240" type="Reshape" version="opset1">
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
		<layer id="1322" name="Multiply_24246" type="Multiply" version="opset1">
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
		<layer id="1323" name="Reshape_24241" type="Reshape" version="opset1">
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
		<layer id="1324" name="aten::batch_norm/BatchNormInference_44" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1441_1">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1325" name="aten::relu_/Relu_29" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1441,input.227">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="aten::_convolution/Convolution_30" type="Convolution" version="opset1">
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
				<port id="2" precision="FP32" names="1462,input.231">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="Constant_24252" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="ShapeOf_24255" type="ShapeOf" version="opset3">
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
		<layer id="1329" name="Broadcast_24254" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="Concat_24256" type="Concat" version="opset1">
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
		<layer id="1331" name="Reshape_24259" type="Reshape" version="opset1">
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
		<layer id="1332" name="Constant_24967" type="Const" version="opset1">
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
		<layer id="1333" name="Multiply_24261" type="Multiply" version="opset1">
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
		<layer id="1334" name="Add_24262" type="Add" version="opset1">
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
		<layer id="1335" name="Constant_24968" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="Add_24249" type="Add" version="opset1">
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
		<layer id="1337" name="Sqrt_24250" type="Sqrt" version="opset1">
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
		<layer id="1338" name="Divide_24251" type="Divide" version="opset1">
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
		<layer id="1339" name="Reshape_24257" type="Reshape" version="opset1">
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
		<layer id="1340" name="Multiply_24263" type="Multiply" version="opset1">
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
		<layer id="1341" name="Reshape_24258" type="Reshape" version="opset1">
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
		<layer id="1342" name="aten::batch_norm/BatchNormInference_45" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1467,x">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1343" name="aten::add/Add_9" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="1469,input.241">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1344" name="aten::_convolution/Convolution_31" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1541,input.243">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1345" name="Constant_24269" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="ShapeOf_24272" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1347" name="Broadcast_24271" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1348" name="Concat_24273" type="Concat" version="opset1">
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
		<layer id="1349" name="Reshape_24276" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1350" name="Constant_24969" type="Const" version="opset1">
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
		<layer id="1351" name="Multiply_24278" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1352" name="Add_24279" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1353" name="Constant_24970" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1354" name="Add_24266" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1355" name="Sqrt_24267" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1356" name="Divide_24268" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1357" name="Reshape_24274" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1358" name="Multiply_24280" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1359" name="Reshape_24275" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1360" name="aten::batch_norm/BatchNormInference_46" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1546_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1361" name="aten::relu_/Relu_30" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1546,input.245">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1362" name="aten::max_pool2d/MaxPool" type="MaxPool" version="opset14">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1561,input.249">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1363" name="aten::max_pool2d/MaxPool_1" type="MaxPool" version="opset14">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1575,input.251">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1364" name="aten::max_pool2d/MaxPool_2" type="MaxPool" version="opset14">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1589">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="1592,input.253">
					<dim>1</dim>
					<dim>320</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1366" name="aten::_convolution/Convolution_32" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1612,input.255">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1367" name="Constant_24286" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1368" name="ShapeOf_24289" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1369" name="Broadcast_24288" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="Concat_24290" type="Concat" version="opset1">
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
		<layer id="1371" name="Reshape_24293" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1372" name="Constant_24971" type="Const" version="opset1">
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
		<layer id="1373" name="Multiply_24295" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1374" name="Add_24296" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1375" name="Constant_24972" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1376" name="Add_24283" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1377" name="Sqrt_24284" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1378" name="Divide_24285" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1379" name="Reshape_24291" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1380" name="Multiply_24297" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1381" name="Reshape_24292" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1382" name="aten::batch_norm/BatchNormInference_47" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1617_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1383" name="aten::relu_/Relu_31" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1617,input.257">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1384" name="aten::upsample_nearest2d/Multiply" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="144" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1385" name="Constant_4528" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="152" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1386" name="aten::upsample_nearest2d/Interpolate" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="1623">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1387" name="aten::add/Add_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1625,input.261">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1388" name="aten::_convolution/Constant_90" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="160" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1389" name="ShapeOf_26555" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
		<layer id="1390" name="Constant_26556" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1391" name="Constant_26557" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1392" name="Gather_26558" type="Gather" version="opset8">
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
		<layer id="1393" name="aten::_convolution/Divide_15" type="Divide" version="opset1">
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
		<layer id="1394" name="Constant_4586" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1395" name="aten::_convolution/Constant_93" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1396" name="aten::_convolution/Constant_94" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1397" name="aten::_convolution/Constant_95" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1398" name="Constant_4596" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1399" name="aten::_convolution/Slice_15" type="Slice" version="opset8">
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
		<layer id="1400" name="aten::_convolution/Concat_15" type="Concat" version="opset1">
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
		<layer id="1401" name="aten::_convolution/Reshape_15" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1402" name="aten::_convolution/GroupConvolution_15" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1645,input.263">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1403" name="aten::_convolution/Convolution_33" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1665,input.265">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1404" name="Constant_24303" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1405" name="ShapeOf_24306" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1406" name="Broadcast_24305" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1407" name="Concat_24307" type="Concat" version="opset1">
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
		<layer id="1408" name="Reshape_24310" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1409" name="Constant_24973" type="Const" version="opset1">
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
		<layer id="1410" name="Multiply_24312" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1411" name="Add_24313" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="Constant_24974" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1413" name="Add_24300" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1414" name="Sqrt_24301" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1415" name="Divide_24302" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1416" name="Reshape_24308" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1417" name="Multiply_24314" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1418" name="Reshape_24309" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1419" name="aten::batch_norm/BatchNormInference_48" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1670_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1420" name="aten::relu_/Relu_32" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1670,input.267">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1421" name="aten::add/Add_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1673,input.269">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1422" name="aten::upsample_nearest2d/Multiply_1" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="144" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1423" name="Constant_4717" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="152" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1424" name="aten::upsample_nearest2d/Interpolate_1" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="1678">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1425" name="aten::add/Add_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1680,input.271">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1426" name="aten::_convolution/Constant_96" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="160" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1427" name="ShapeOf_26571" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
		<layer id="1428" name="Constant_26572" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1429" name="Constant_26573" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1430" name="Gather_26574" type="Gather" version="opset8">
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
		<layer id="1431" name="aten::_convolution/Divide_16" type="Divide" version="opset1">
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
		<layer id="1432" name="Constant_4775" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1433" name="aten::_convolution/Constant_99" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1434" name="aten::_convolution/Constant_100" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1435" name="aten::_convolution/Constant_101" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="Constant_4785" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1437" name="aten::_convolution/Slice_16" type="Slice" version="opset8">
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
		<layer id="1438" name="aten::_convolution/Concat_16" type="Concat" version="opset1">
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
		<layer id="1439" name="aten::_convolution/Reshape_16" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1440" name="aten::_convolution/GroupConvolution_16" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1700,input.273">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1441" name="aten::_convolution/Convolution_34" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1720,input.275">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1442" name="Constant_24320" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1443" name="ShapeOf_24323" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="Broadcast_24322" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1445" name="Concat_24324" type="Concat" version="opset1">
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
		<layer id="1446" name="Reshape_24327" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1447" name="Constant_24975" type="Const" version="opset1">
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
		<layer id="1448" name="Multiply_24329" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1449" name="Add_24330" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1450" name="Constant_24976" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1451" name="Add_24317" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1452" name="Sqrt_24318" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1453" name="Divide_24319" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1454" name="Reshape_24325" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1455" name="Multiply_24331" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1456" name="Reshape_24326" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1457" name="aten::batch_norm/BatchNormInference_49" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1725_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1458" name="aten::relu_/Relu_33" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1725,input.277">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1459" name="aten::add/Add_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1728,input.279">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1460" name="aten::_convolution/Constant_102" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="160" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="ShapeOf_26641" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
		<layer id="1462" name="Constant_26642" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1463" name="Constant_26643" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1464" name="Gather_26644" type="Gather" version="opset8">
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
		<layer id="1465" name="aten::_convolution/Divide_17" type="Divide" version="opset1">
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
		<layer id="1466" name="Constant_5635" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1467" name="aten::_convolution/Constant_105" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1468" name="aten::_convolution/Constant_106" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1469" name="aten::_convolution/Constant_107" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1470" name="Constant_5645" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1471" name="aten::_convolution/Slice_17" type="Slice" version="opset8">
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
		<layer id="1472" name="aten::_convolution/Concat_17" type="Concat" version="opset1">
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
		<layer id="1473" name="aten::_convolution/Reshape_17" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1474" name="aten::_convolution/GroupConvolution_17" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1940,input.311">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1475" name="aten::_convolution/Convolution_35" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1960,input.313">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1476" name="Constant_24337" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1477" name="ShapeOf_24340" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1478" name="Broadcast_24339" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1479" name="Concat_24341" type="Concat" version="opset1">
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
		<layer id="1480" name="Reshape_24344" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1481" name="Constant_24977" type="Const" version="opset1">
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
		<layer id="1482" name="Multiply_24346" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1483" name="Add_24347" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1484" name="Constant_24978" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="Add_24334" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="Sqrt_24335" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1487" name="Divide_24336" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1488" name="Reshape_24342" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1489" name="Multiply_24348" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1490" name="Reshape_24343" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1491" name="aten::batch_norm/BatchNormInference_50" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1965_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1492" name="aten::relu_/Relu_34" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1965,input.315">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1493" name="aten::_convolution/Convolution_36" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1494" name="aten::_convolution/Constant_108" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1495" name="aten::_convolution/ShapeOf_18" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1496" name="aten::_convolution/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="164" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1497" name="aten::_convolution/Concat_18" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1498" name="aten::_convolution/Reshape_18" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1499" name="aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2004,maps.3">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1500" name="Constant_26795" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="176" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1501" name="aten::flatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2018">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1502" name="aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="200" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1503" name="aten::to/Convert_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2026">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1504" name="aten::_convolution/Constant_110" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="160" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1505" name="ShapeOf_26585" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
		<layer id="1506" name="Constant_26586" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1507" name="Constant_26587" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1508" name="Gather_26588" type="Gather" version="opset8">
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
		<layer id="1509" name="aten::_convolution/Divide_18" type="Divide" version="opset1">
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
		<layer id="1510" name="Constant_4947" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1511" name="aten::_convolution/Constant_113" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1512" name="aten::_convolution/Constant_114" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1513" name="aten::_convolution/Constant_115" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1514" name="Constant_4957" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1515" name="aten::_convolution/Slice_18" type="Slice" version="opset8">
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
		<layer id="1516" name="aten::_convolution/Concat_19" type="Concat" version="opset1">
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
		<layer id="1517" name="aten::_convolution/Reshape_19" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1518" name="aten::_convolution/GroupConvolution_18" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1748,input.281">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="aten::_convolution/Convolution_37" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1768,input.283">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1520" name="Constant_24354" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1521" name="ShapeOf_24357" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1522" name="Broadcast_24356" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1523" name="Concat_24358" type="Concat" version="opset1">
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
		<layer id="1524" name="Reshape_24361" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1525" name="Constant_24979" type="Const" version="opset1">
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
		<layer id="1526" name="Multiply_24363" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1527" name="Add_24364" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1528" name="Constant_24980" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1529" name="Add_24351" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1530" name="Sqrt_24352" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1531" name="Divide_24353" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1532" name="Reshape_24359" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1533" name="Multiply_24365" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1534" name="Reshape_24360" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="aten::batch_norm/BatchNormInference_51" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1773_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1536" name="aten::relu_/Relu_35" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1773,input.285">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="aten::add/Add_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1776,input.287">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1538" name="aten::_convolution/Constant_116" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="160" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1539" name="ShapeOf_26599" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
		<layer id="1540" name="Constant_26600" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1541" name="Constant_26601" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1542" name="Gather_26602" type="Gather" version="opset8">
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
		<layer id="1543" name="aten::_convolution/Divide_19" type="Divide" version="opset1">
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
		<layer id="1544" name="Constant_5119" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1545" name="aten::_convolution/Constant_119" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1546" name="aten::_convolution/Constant_120" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1547" name="aten::_convolution/Constant_121" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1548" name="Constant_5129" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1549" name="aten::_convolution/Slice_19" type="Slice" version="opset8">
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
		<layer id="1550" name="aten::_convolution/Concat_20" type="Concat" version="opset1">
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
		<layer id="1551" name="aten::_convolution/Reshape_20" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1552" name="aten::_convolution/GroupConvolution_19" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1796,input.289">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1553" name="aten::_convolution/Convolution_38" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1816,input.291">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="Constant_24371" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1555" name="ShapeOf_24374" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1556" name="Broadcast_24373" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1557" name="Concat_24375" type="Concat" version="opset1">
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
		<layer id="1558" name="Reshape_24378" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1559" name="Constant_24981" type="Const" version="opset1">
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
		<layer id="1560" name="Multiply_24380" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1561" name="Add_24381" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1562" name="Constant_24982" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1563" name="Add_24368" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="Sqrt_24369" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1565" name="Divide_24370" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1566" name="Reshape_24376" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1567" name="Multiply_24382" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1568" name="Reshape_24377" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1569" name="aten::batch_norm/BatchNormInference_52" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1821_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1570" name="aten::relu_/Relu_36" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1821,input.293">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1571" name="aten::add/Add_15" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1824,input.295">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1572" name="aten::_convolution/Convolution_39" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2110,input.319">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1573" name="Constant_24388" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1574" name="ShapeOf_24391" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1575" name="Broadcast_24390" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1576" name="Concat_24392" type="Concat" version="opset1">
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
		<layer id="1577" name="Reshape_24395" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1578" name="Constant_24983" type="Const" version="opset1">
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
		<layer id="1579" name="Multiply_24397" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1580" name="Add_24398" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1581" name="Constant_24984" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1582" name="Add_24385" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="Sqrt_24386" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1584" name="Divide_24387" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1585" name="Reshape_24393" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1586" name="Multiply_24399" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1587" name="Reshape_24394" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1588" name="aten::batch_norm/BatchNormInference_53" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2115_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1589" name="aten::relu_/Relu_37" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="2115,input.321">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1590" name="aten::_convolution/Convolution_40" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1591" name="aten::_convolution/Constant_122" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1592" name="aten::_convolution/ShapeOf_23" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1593" name="aten::_convolution/Broadcast_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="164" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1594" name="aten::_convolution/Concat_21" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1595" name="aten::_convolution/Reshape_21" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1596" name="aten::_convolution/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2154,maps.7">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1597" name="Constant_26796" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="176" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1598" name="aten::flatten/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2168">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1599" name="aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="200" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="aten::to/Convert_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2176">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1601" name="aten::_convolution/Constant_124" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="160" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="ShapeOf_26613" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
		<layer id="1603" name="Constant_26614" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="Constant_26615" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1605" name="Gather_26616" type="Gather" version="opset8">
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
		<layer id="1606" name="aten::_convolution/Divide_20" type="Divide" version="opset1">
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
		<layer id="1607" name="Constant_5291" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1608" name="aten::_convolution/Constant_127" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1609" name="aten::_convolution/Constant_128" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1610" name="aten::_convolution/Constant_129" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1611" name="Constant_5301" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1612" name="aten::_convolution/Slice_20" type="Slice" version="opset8">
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
		<layer id="1613" name="aten::_convolution/Concat_22" type="Concat" version="opset1">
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
		<layer id="1614" name="aten::_convolution/Reshape_22" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1615" name="aten::_convolution/GroupConvolution_20" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1844,input.297">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1616" name="aten::_convolution/Convolution_41" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1864,input.299">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1617" name="Constant_24405" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1618" name="ShapeOf_24408" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1619" name="Broadcast_24407" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1620" name="Concat_24409" type="Concat" version="opset1">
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
		<layer id="1621" name="Reshape_24412" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1622" name="Constant_24985" type="Const" version="opset1">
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
		<layer id="1623" name="Multiply_24414" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1624" name="Add_24415" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1625" name="Constant_24986" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1626" name="Add_24402" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1627" name="Sqrt_24403" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1628" name="Divide_24404" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1629" name="Reshape_24410" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1630" name="Multiply_24416" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1631" name="Reshape_24411" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1632" name="aten::batch_norm/BatchNormInference_54" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1869_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1633" name="aten::relu_/Relu_38" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1869,input.301">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1634" name="aten::add/Add_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1872,input.303">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1635" name="aten::_convolution/Constant_130" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="160" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1636" name="ShapeOf_26627" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
		<layer id="1637" name="Constant_26628" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1638" name="Constant_26629" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1639" name="Gather_26630" type="Gather" version="opset8">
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
		<layer id="1640" name="aten::_convolution/Divide_21" type="Divide" version="opset1">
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
		<layer id="1641" name="Constant_5463" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1642" name="aten::_convolution/Constant_133" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="108" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1643" name="aten::_convolution/Constant_134" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="112" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1644" name="aten::_convolution/Constant_135" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1645" name="Constant_5473" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1646" name="aten::_convolution/Slice_21" type="Slice" version="opset8">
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
		<layer id="1647" name="aten::_convolution/Concat_23" type="Concat" version="opset1">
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
		<layer id="1648" name="aten::_convolution/Reshape_23" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1649" name="aten::_convolution/GroupConvolution_21" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1892,input.305">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1650" name="aten::_convolution/Convolution_42" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1912,input.307">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1651" name="Constant_24422" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1652" name="ShapeOf_24425" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1653" name="Broadcast_24424" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1654" name="Concat_24426" type="Concat" version="opset1">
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
		<layer id="1655" name="Reshape_24429" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1656" name="Constant_24987" type="Const" version="opset1">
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
		<layer id="1657" name="Multiply_24431" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1658" name="Add_24432" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1659" name="Constant_24988" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1660" name="Add_24419" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1661" name="Sqrt_24420" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1662" name="Divide_24421" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1663" name="Reshape_24427" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1664" name="Multiply_24433" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1665" name="Reshape_24428" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1666" name="aten::batch_norm/BatchNormInference_55" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1917_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1667" name="aten::relu_/Relu_39" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1917,input.309">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1668" name="aten::add/Add_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1920,input.325">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1669" name="aten::_convolution/Convolution_43" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2260,input.327">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1670" name="Constant_24439" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1671" name="ShapeOf_24442" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1672" name="Broadcast_24441" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="64" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1673" name="Concat_24443" type="Concat" version="opset1">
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
		<layer id="1674" name="Reshape_24446" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1675" name="Constant_24989" type="Const" version="opset1">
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
		<layer id="1676" name="Multiply_24448" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1677" name="Add_24449" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1678" name="Constant_24990" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1679" name="Add_24436" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1680" name="Sqrt_24437" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1681" name="Divide_24438" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1682" name="Reshape_24444" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1683" name="Multiply_24450" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1684" name="Reshape_24445" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1685" name="aten::batch_norm/BatchNormInference_56" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2265_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1686" name="aten::relu_/Relu_40" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="2265,input.329">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1687" name="aten::_convolution/Convolution_44" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1688" name="aten::_convolution/Constant_136" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1689" name="aten::_convolution/ShapeOf_28" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1690" name="aten::_convolution/Broadcast_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="164" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1691" name="aten::_convolution/Concat_24" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1692" name="aten::_convolution/Reshape_24" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1693" name="aten::_convolution/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2304,maps">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1694" name="Constant_26797" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="176" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1695" name="aten::flatten/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2318">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1696" name="aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="200" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1697" name="aten::to/Convert_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2326">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1698" name="aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>12</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="2396">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1699" name="aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1700" name="aten::arange/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="212" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1701" name="ShapeOf_26707" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1702" name="Constant_26708" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="216" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1703" name="Constant_26709" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1704" name="Gather_26710" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="2032" />
			</output>
		</layer>
		<layer id="1705" name="aten::arange/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="116" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1706" name="aten::arange/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="2044">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1707" name="Constant_26798" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="224" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1708" name="aten::meshgrid/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1709" name="Constant_26721" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="240" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1710" name="Constant_26722" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1711" name="Gather_26723" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="2028" />
			</output>
		</layer>
		<layer id="1712" name="Constant_26724" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1713" name="Reshape_26725" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1714" name="Convert_26726" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1715" name="Constant_26711" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1716" name="Reshape_26712" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1717" name="Convert_26713" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1718" name="aten::meshgrid/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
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
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1719" name="aten::meshgrid/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="2048">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1720" name="aten::stack/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="104" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1721" name="aten::stack/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1722" name="aten::arange/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="212" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1723" name="aten::arange/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="116" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1724" name="aten::arange/Range_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="2039">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1725" name="Constant_26799" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="248" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1726" name="aten::meshgrid/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1727" name="aten::meshgrid/Broadcast_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="2049">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1728" name="aten::stack/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1729" name="aten::stack/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="2052,places.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1730" name="Constant_6050" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="264" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1731" name="aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="2057">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1732" name="aten::to/Convert_4" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="2062">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1733" name="Constant_24991" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="288" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1734" name="Multiply_24452" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1735" name="Constant_24992" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1736" name="aten::mul/Multiply_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2067,centres.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1737" name="aten::_convolution/Convolution_45" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1738" name="aten::_convolution/Constant_138" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1739" name="aten::_convolution/ShapeOf_31" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1740" name="aten::_convolution/Broadcast_3" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="164" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1741" name="aten::_convolution/Concat_25" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1742" name="aten::_convolution/Reshape_25" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1743" name="aten::_convolution/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1985,maps.1">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1744" name="Constant_26800" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="176" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1745" name="aten::flatten/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2007">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1746" name="aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="200" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1747" name="aten::to/Convert_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2015,distances.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1748" name="Constant_24993" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1749" name="aten::clamp/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2070">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1750" name="aten::exp/Exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="2071">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1751" name="Constant_24994" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="288" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1752" name="aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2073,reach.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1753" name="Constant_6096" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1754" name="Constant_6098" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1755" name="Constant_6100" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1756" name="Constant_6094" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1757" name="aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="2078">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1758" name="aten::sub/Subtract_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2080">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1759" name="Constant_6117" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1760" name="Constant_6119" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="304" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1761" name="Constant_6121" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1762" name="Constant_6115" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1763" name="aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="2085">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1764" name="aten::add/Add_19" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2087">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1765" name="aten::cat/Concat_2" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2090">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1766" name="aten::arange/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="212" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1767" name="ShapeOf_26737" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1768" name="Constant_26738" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="216" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1769" name="Constant_26739" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1770" name="Gather_26740" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="2182" />
			</output>
		</layer>
		<layer id="1771" name="aten::arange/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="116" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1772" name="aten::arange/Range_2" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="2194">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1773" name="Constant_26801" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="224" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1774" name="aten::meshgrid/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1775" name="Constant_26751" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="240" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1776" name="Constant_26752" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1777" name="Gather_26753" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="2178" />
			</output>
		</layer>
		<layer id="1778" name="Constant_26754" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1779" name="Reshape_26755" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1780" name="Convert_26756" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1781" name="Constant_26741" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1782" name="Reshape_26742" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1783" name="Convert_26743" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1784" name="aten::meshgrid/Concat_4" type="Concat" version="opset1">
			<data axis="0" />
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
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1785" name="aten::meshgrid/Broadcast_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="2198">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1786" name="aten::stack/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="104" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1787" name="aten::stack/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1788" name="aten::arange/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="212" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1789" name="aten::arange/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="116" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1790" name="aten::arange/Range_3" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="2189">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1791" name="Constant_26802" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="248" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1792" name="aten::meshgrid/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1793" name="aten::meshgrid/Broadcast_3" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="2199">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1794" name="aten::stack/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1795" name="aten::stack/Concat_1" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="2202,places.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1796" name="Constant_6495" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="264" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1797" name="aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="2207">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1798" name="aten::to/Convert_6" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="2212">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1799" name="Constant_24995" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="312" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1800" name="Multiply_24456" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1801" name="Constant_24996" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="288" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1802" name="aten::mul/Multiply_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2217,centres.3">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1803" name="aten::_convolution/Convolution_46" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1804" name="aten::_convolution/Constant_140" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1805" name="aten::_convolution/ShapeOf_34" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1806" name="aten::_convolution/Broadcast_4" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="164" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1807" name="aten::_convolution/Concat_26" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1808" name="aten::_convolution/Reshape_26" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1809" name="aten::_convolution/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2135,maps.5">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1810" name="Constant_26803" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="176" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1811" name="aten::flatten/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2157">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1812" name="aten::transpose/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="200" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1813" name="aten::to/Convert_7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2165,distances.3">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1814" name="Constant_24997" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1815" name="aten::clamp/Minimum_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2220">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1816" name="aten::exp/Exp_1" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="2221">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1817" name="Constant_24998" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="312" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1818" name="aten::mul/Multiply_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2223,reach.3">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1819" name="Constant_6541" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1820" name="Constant_6543" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1821" name="Constant_6545" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1822" name="Constant_6539" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1823" name="aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="2228">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1824" name="aten::sub/Subtract_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2230">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1825" name="Constant_6562" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1826" name="Constant_6564" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="304" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1827" name="Constant_6566" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1828" name="Constant_6560" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1829" name="aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="2235">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1830" name="aten::add/Add_21" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2237">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1831" name="aten::cat/Concat_3" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2240">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1832" name="aten::arange/Constant_8" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="212" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1833" name="ShapeOf_26767" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1834" name="Constant_26768" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="216" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1835" name="Constant_26769" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1836" name="Gather_26770" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="2332" />
			</output>
		</layer>
		<layer id="1837" name="aten::arange/Constant_9" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="116" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1838" name="aten::arange/Range_4" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="2344">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1839" name="Constant_26804" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="224" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1840" name="aten::meshgrid/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1841" name="Constant_26781" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="240" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1842" name="Constant_26782" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="96" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1843" name="Gather_26783" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="2328" />
			</output>
		</layer>
		<layer id="1844" name="Constant_26784" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1845" name="Reshape_26785" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1846" name="Convert_26786" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1847" name="Constant_26771" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1848" name="Reshape_26772" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1849" name="Convert_26773" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1850" name="aten::meshgrid/Concat_7" type="Concat" version="opset1">
			<data axis="0" />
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
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1851" name="aten::meshgrid/Broadcast_4" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="2348">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1852" name="aten::stack/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="104" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1853" name="aten::stack/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1854" name="aten::arange/Constant_10" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="212" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1855" name="aten::arange/Constant_11" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="116" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1856" name="aten::arange/Range_5" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="2339">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1857" name="Constant_26805" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="248" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1858" name="aten::meshgrid/Reshape_11" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1859" name="aten::meshgrid/Broadcast_5" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="2349">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1860" name="aten::stack/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1861" name="aten::stack/Concat_2" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="2352,places">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1862" name="Constant_6940" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="264" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1863" name="aten::reshape/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="2357">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1864" name="aten::to/Convert_8" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="2362">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1865" name="Constant_24999" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="316" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1866" name="Multiply_24460" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1867" name="Constant_25000" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="312" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1868" name="aten::mul/Multiply_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2367,centres">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1869" name="aten::_convolution/Convolution_47" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1870" name="aten::_convolution/Constant_142" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="116" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1871" name="aten::_convolution/ShapeOf_37" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1872" name="aten::_convolution/Broadcast_5" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="164" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1873" name="aten::_convolution/Concat_27" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1874" name="aten::_convolution/Reshape_27" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1875" name="aten::_convolution/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2285,maps.9">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1876" name="Constant_26806" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="176" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1877" name="aten::flatten/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2307">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1878" name="aten::transpose/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="200" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1879" name="aten::to/Convert_9" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2315,distances">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1880" name="Constant_25001" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1881" name="aten::clamp/Minimum_2" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2370">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1882" name="aten::exp/Exp_2" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="2371">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1883" name="Constant_25002" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="316" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1884" name="aten::mul/Multiply_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2373,reach">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1885" name="Constant_6986" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="96" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1886" name="Constant_6988" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1887" name="Constant_6990" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1888" name="Constant_6984" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1889" name="aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="2378">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1890" name="aten::sub/Subtract_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2380">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1891" name="Constant_7007" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1892" name="Constant_7009" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="304" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1893" name="Constant_7011" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1894" name="Constant_7005" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1895" name="aten::slice/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="2385">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1896" name="aten::add/Add_23" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2387">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1897" name="aten::cat/Concat_4" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="2390">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1898" name="aten::cat/Concat_5" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1899" name="Result_7330" type="Result" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="1900" name="Result_7329" type="Result" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="305" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="311" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="324" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="314" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="327" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="317" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="322" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="342" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="332" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="345" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="335" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="340" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="348" to-port="1" />
		<edge from-layer="12" from-port="0" to-layer="350" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="360" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="363" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="353" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="358" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="366" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="378" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="368" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="381" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="371" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="396" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="386" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="399" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="389" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="394" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="433" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="421" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="446" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="436" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="449" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="439" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="444" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="451" to-port="1" />
		<edge from-layer="32" from-port="0" to-layer="453" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="463" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="466" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="456" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="461" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="470" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="482" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="485" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="495" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="498" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="488" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="493" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="501" to-port="1" />
		<edge from-layer="42" from-port="0" to-layer="503" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="513" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="516" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="506" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="511" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="518" to-port="1" />
		<edge from-layer="47" from-port="0" to-layer="530" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="520" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="533" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="523" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="528" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="537" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="549" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="552" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="562" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="565" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="555" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="560" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="568" to-port="1" />
		<edge from-layer="57" from-port="0" to-layer="570" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="580" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="583" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="573" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="578" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="586" to-port="1" />
		<edge from-layer="62" from-port="0" to-layer="588" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="598" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="601" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="591" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="605" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="617" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="620" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="630" to-port="0" />
		<edge from-layer="68" from-port="0" to-layer="633" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="623" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="628" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="636" to-port="1" />
		<edge from-layer="72" from-port="0" to-layer="638" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="648" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="651" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="641" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="646" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="654" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="666" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="656" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="669" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="659" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="664" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="673" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="685" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="698" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="688" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="701" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="691" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="696" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="704" to-port="1" />
		<edge from-layer="87" from-port="0" to-layer="706" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="716" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="719" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="709" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="714" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="722" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="734" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="724" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="737" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="727" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="732" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="741" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="753" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="766" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="756" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="769" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="759" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="764" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="772" to-port="1" />
		<edge from-layer="102" from-port="0" to-layer="784" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="774" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="787" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="777" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="782" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="791" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="803" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="806" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="816" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="819" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="809" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="814" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="112" from-port="0" to-layer="833" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="823" to-port="0" />
		<edge from-layer="113" from-port="0" to-layer="836" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="826" to-port="0" />
		<edge from-layer="115" from-port="0" to-layer="831" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="839" to-port="1" />
		<edge from-layer="117" from-port="0" to-layer="841" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="851" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="854" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="844" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="849" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="876" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="888" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="891" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="901" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="904" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="894" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="899" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="906" to-port="1" />
		<edge from-layer="127" from-port="0" to-layer="918" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="908" to-port="0" />
		<edge from-layer="128" from-port="0" to-layer="921" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="911" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="916" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="937" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="925" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="940" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="950" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="953" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="943" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="948" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="956" to-port="1" />
		<edge from-layer="137" from-port="0" to-layer="958" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="968" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="971" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="961" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="966" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="974" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="986" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="989" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="999" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="1002" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="992" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="997" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="1004" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="1006" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="1016" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="1019" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="1009" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="1014" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="1035" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="1023" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="1038" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="1048" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="1051" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="1041" to-port="0" />
		<edge from-layer="155" from-port="0" to-layer="1046" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="1054" to-port="1" />
		<edge from-layer="157" from-port="0" to-layer="1066" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="1056" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="1069" to-port="0" />
		<edge from-layer="159" from-port="0" to-layer="1059" to-port="0" />
		<edge from-layer="160" from-port="0" to-layer="1064" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="1072" to-port="1" />
		<edge from-layer="162" from-port="0" to-layer="1074" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="1084" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="1087" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="1077" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="1082" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="1091" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="1103" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="1116" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="1106" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="1119" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="1109" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="1114" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="1122" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="1134" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="1124" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="1137" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="1127" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="1132" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="1140" to-port="1" />
		<edge from-layer="177" from-port="0" to-layer="1142" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="1152" to-port="0" />
		<edge from-layer="178" from-port="0" to-layer="1155" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="1145" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="1150" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="1159" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="1171" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="1184" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="1174" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="1187" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="1177" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="1182" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="1190" to-port="1" />
		<edge from-layer="187" from-port="0" to-layer="1192" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="1202" to-port="0" />
		<edge from-layer="188" from-port="0" to-layer="1205" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="1195" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="1200" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="1208" to-port="1" />
		<edge from-layer="192" from-port="0" to-layer="1220" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="1210" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="1223" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="1213" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="1218" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="1227" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="1239" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="1252" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="1242" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="1255" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="1245" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="1250" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="1258" to-port="1" />
		<edge from-layer="202" from-port="0" to-layer="1260" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="1270" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="1273" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="1263" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="1268" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="1276" to-port="1" />
		<edge from-layer="207" from-port="0" to-layer="1278" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="1288" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="1291" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="1281" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="1286" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="1307" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="1295" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="1310" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="1320" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="1323" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="1313" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="1318" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="1326" to-port="1" />
		<edge from-layer="217" from-port="0" to-layer="1338" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="1328" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="1341" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="1331" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="1336" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="1344" to-port="1" />
		<edge from-layer="222" from-port="0" to-layer="1356" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="1346" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="1359" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="1349" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="1354" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="1366" to-port="1" />
		<edge from-layer="227" from-port="0" to-layer="1378" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="1368" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="1381" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="1371" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="1376" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="232" from-port="0" to-layer="414" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="404" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="417" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="407" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="412" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="857" to-port="1" />
		<edge from-layer="237" from-port="0" to-layer="859" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="869" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="872" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="862" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="867" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="1427" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="1439" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="1441" to-port="1" />
		<edge from-layer="243" from-port="0" to-layer="1443" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="1453" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="1456" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="1446" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="1451" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="1401" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="1389" to-port="0" />
		<edge from-layer="248" from-port="0" to-layer="1403" to-port="1" />
		<edge from-layer="249" from-port="0" to-layer="1405" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="1415" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="1418" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="1408" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="1413" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="1517" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="1505" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="1519" to-port="1" />
		<edge from-layer="255" from-port="0" to-layer="1521" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="1531" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="1534" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="1524" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="1529" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="1614" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="1602" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="1616" to-port="1" />
		<edge from-layer="261" from-port="0" to-layer="1618" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="1628" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="1631" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="1621" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="1626" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="1539" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="1551" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="1553" to-port="1" />
		<edge from-layer="267" from-port="0" to-layer="1555" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="1565" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="1568" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="1558" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="1563" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="1648" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="1636" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="1650" to-port="1" />
		<edge from-layer="273" from-port="0" to-layer="1662" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="1652" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="1665" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="1655" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="1660" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="1473" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="1461" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="1475" to-port="1" />
		<edge from-layer="279" from-port="0" to-layer="1487" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="1477" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="1490" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="1480" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="1485" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="1737" to-port="1" />
		<edge from-layer="284" from-port="0" to-layer="1739" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="1742" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="1493" to-port="1" />
		<edge from-layer="286" from-port="0" to-layer="1498" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="1495" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="1572" to-port="1" />
		<edge from-layer="288" from-port="0" to-layer="1584" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="1574" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="1587" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="1577" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="1582" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="1803" to-port="1" />
		<edge from-layer="293" from-port="0" to-layer="1808" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="1805" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="1590" to-port="1" />
		<edge from-layer="295" from-port="0" to-layer="1592" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="1595" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="1669" to-port="1" />
		<edge from-layer="297" from-port="0" to-layer="1671" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="1681" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="1684" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="1674" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="1679" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="1869" to-port="1" />
		<edge from-layer="302" from-port="0" to-layer="1871" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="1874" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="1687" to-port="1" />
		<edge from-layer="304" from-port="0" to-layer="1692" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="1689" to-port="0" />
		<edge from-layer="305" from-port="1" to-layer="307" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="310" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="320" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="316" to-port="0" />
		<edge from-layer="314" from-port="1" to-layer="316" to-port="1" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="2" />
		<edge from-layer="316" from-port="3" to-layer="317" to-port="1" />
		<edge from-layer="316" from-port="3" to-layer="325" to-port="1" />
		<edge from-layer="316" from-port="3" to-layer="327" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="323" from-port="1" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="325" from-port="2" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="2" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="329" from-port="1" to-layer="330" to-port="0" />
		<edge from-layer="330" from-port="2" to-layer="338" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="334" to-port="0" />
		<edge from-layer="332" from-port="1" to-layer="334" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="2" />
		<edge from-layer="334" from-port="3" to-layer="343" to-port="1" />
		<edge from-layer="334" from-port="3" to-layer="335" to-port="1" />
		<edge from-layer="334" from-port="3" to-layer="345" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="337" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="341" from-port="1" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="343" from-port="2" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="345" from-port="2" to-layer="346" to-port="1" />
		<edge from-layer="346" from-port="2" to-layer="347" to-port="0" />
		<edge from-layer="347" from-port="1" to-layer="348" to-port="0" />
		<edge from-layer="348" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="352" to-port="0" />
		<edge from-layer="350" from-port="1" to-layer="352" to-port="1" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="2" />
		<edge from-layer="352" from-port="3" to-layer="361" to-port="1" />
		<edge from-layer="352" from-port="3" to-layer="363" to-port="1" />
		<edge from-layer="352" from-port="3" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="359" to-port="0" />
		<edge from-layer="359" from-port="1" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="361" from-port="2" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="363" from-port="2" to-layer="364" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="365" from-port="1" to-layer="366" to-port="0" />
		<edge from-layer="366" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="370" to-port="0" />
		<edge from-layer="368" from-port="1" to-layer="370" to-port="1" />
		<edge from-layer="369" from-port="0" to-layer="370" to-port="2" />
		<edge from-layer="370" from-port="3" to-layer="379" to-port="1" />
		<edge from-layer="370" from-port="3" to-layer="381" to-port="1" />
		<edge from-layer="370" from-port="3" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="377" from-port="1" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="379" from-port="2" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="381" from-port="2" to-layer="382" to-port="1" />
		<edge from-layer="382" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="383" from-port="1" to-layer="384" to-port="0" />
		<edge from-layer="384" from-port="2" to-layer="392" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="388" to-port="0" />
		<edge from-layer="386" from-port="1" to-layer="388" to-port="1" />
		<edge from-layer="387" from-port="0" to-layer="388" to-port="2" />
		<edge from-layer="388" from-port="3" to-layer="389" to-port="1" />
		<edge from-layer="388" from-port="3" to-layer="399" to-port="1" />
		<edge from-layer="388" from-port="3" to-layer="397" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="391" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="398" to-port="0" />
		<edge from-layer="393" from-port="0" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="395" from-port="1" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="397" from-port="2" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="399" from-port="2" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="401" to-port="0" />
		<edge from-layer="401" from-port="1" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="1" to-layer="434" to-port="0" />
		<edge from-layer="402" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="406" to-port="0" />
		<edge from-layer="404" from-port="1" to-layer="406" to-port="1" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="2" />
		<edge from-layer="406" from-port="3" to-layer="407" to-port="1" />
		<edge from-layer="406" from-port="3" to-layer="417" to-port="1" />
		<edge from-layer="406" from-port="3" to-layer="415" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="409" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="416" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="413" from-port="1" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="415" from-port="2" to-layer="416" to-port="1" />
		<edge from-layer="416" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="417" from-port="2" to-layer="418" to-port="1" />
		<edge from-layer="418" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="419" from-port="1" to-layer="1425" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="432" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="421" from-port="1" to-layer="431" to-port="0" />
		<edge from-layer="421" from-port="1" to-layer="424" to-port="0" />
		<edge from-layer="422" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="2" />
		<edge from-layer="424" from-port="3" to-layer="425" to-port="0" />
		<edge from-layer="425" from-port="2" to-layer="432" to-port="1" />
		<edge from-layer="426" from-port="0" to-layer="432" to-port="2" />
		<edge from-layer="427" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="428" from-port="0" to-layer="431" to-port="2" />
		<edge from-layer="429" from-port="0" to-layer="431" to-port="3" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="4" />
		<edge from-layer="431" from-port="5" to-layer="432" to-port="3" />
		<edge from-layer="432" from-port="4" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="434" to-port="1" />
		<edge from-layer="434" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="438" to-port="0" />
		<edge from-layer="436" from-port="1" to-layer="438" to-port="1" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="2" />
		<edge from-layer="438" from-port="3" to-layer="439" to-port="1" />
		<edge from-layer="438" from-port="3" to-layer="447" to-port="1" />
		<edge from-layer="438" from-port="3" to-layer="449" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="448" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="445" from-port="1" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="447" from-port="2" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="2" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="451" from-port="2" to-layer="459" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="455" to-port="0" />
		<edge from-layer="453" from-port="1" to-layer="455" to-port="1" />
		<edge from-layer="454" from-port="0" to-layer="455" to-port="2" />
		<edge from-layer="455" from-port="3" to-layer="464" to-port="1" />
		<edge from-layer="455" from-port="3" to-layer="466" to-port="1" />
		<edge from-layer="455" from-port="3" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="465" to-port="0" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="462" from-port="1" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="464" from-port="2" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="466" from-port="2" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="468" from-port="1" to-layer="483" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="469" from-port="0" to-layer="481" to-port="0" />
		<edge from-layer="470" from-port="1" to-layer="473" to-port="0" />
		<edge from-layer="470" from-port="1" to-layer="480" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="473" to-port="1" />
		<edge from-layer="472" from-port="0" to-layer="473" to-port="2" />
		<edge from-layer="473" from-port="3" to-layer="474" to-port="0" />
		<edge from-layer="474" from-port="2" to-layer="481" to-port="1" />
		<edge from-layer="475" from-port="0" to-layer="481" to-port="2" />
		<edge from-layer="476" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="477" from-port="0" to-layer="480" to-port="2" />
		<edge from-layer="478" from-port="0" to-layer="480" to-port="3" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="4" />
		<edge from-layer="480" from-port="5" to-layer="481" to-port="3" />
		<edge from-layer="481" from-port="4" to-layer="482" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="487" to-port="0" />
		<edge from-layer="485" from-port="1" to-layer="487" to-port="1" />
		<edge from-layer="486" from-port="0" to-layer="487" to-port="2" />
		<edge from-layer="487" from-port="3" to-layer="498" to-port="1" />
		<edge from-layer="487" from-port="3" to-layer="488" to-port="1" />
		<edge from-layer="487" from-port="3" to-layer="496" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="491" to-port="1" />
		<edge from-layer="491" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="492" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="494" to-port="0" />
		<edge from-layer="494" from-port="1" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="496" from-port="2" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="499" to-port="0" />
		<edge from-layer="498" from-port="2" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="500" to-port="0" />
		<edge from-layer="500" from-port="1" to-layer="501" to-port="0" />
		<edge from-layer="501" from-port="2" to-layer="509" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="505" to-port="0" />
		<edge from-layer="503" from-port="1" to-layer="505" to-port="1" />
		<edge from-layer="504" from-port="0" to-layer="505" to-port="2" />
		<edge from-layer="505" from-port="3" to-layer="514" to-port="1" />
		<edge from-layer="505" from-port="3" to-layer="506" to-port="1" />
		<edge from-layer="505" from-port="3" to-layer="516" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="515" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="512" from-port="1" to-layer="513" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="514" to-port="0" />
		<edge from-layer="514" from-port="2" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="516" from-port="2" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="517" from-port="2" to-layer="585" to-port="1" />
		<edge from-layer="518" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="522" to-port="0" />
		<edge from-layer="520" from-port="1" to-layer="522" to-port="1" />
		<edge from-layer="521" from-port="0" to-layer="522" to-port="2" />
		<edge from-layer="522" from-port="3" to-layer="531" to-port="1" />
		<edge from-layer="522" from-port="3" to-layer="523" to-port="1" />
		<edge from-layer="522" from-port="3" to-layer="533" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="527" from-port="0" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="529" to-port="0" />
		<edge from-layer="529" from-port="1" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="534" to-port="0" />
		<edge from-layer="533" from-port="2" to-layer="534" to-port="1" />
		<edge from-layer="534" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="535" from-port="1" to-layer="550" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="548" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="537" from-port="1" to-layer="547" to-port="0" />
		<edge from-layer="537" from-port="1" to-layer="540" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="2" />
		<edge from-layer="540" from-port="3" to-layer="541" to-port="0" />
		<edge from-layer="541" from-port="2" to-layer="548" to-port="1" />
		<edge from-layer="542" from-port="0" to-layer="548" to-port="2" />
		<edge from-layer="543" from-port="0" to-layer="547" to-port="1" />
		<edge from-layer="544" from-port="0" to-layer="547" to-port="2" />
		<edge from-layer="545" from-port="0" to-layer="547" to-port="3" />
		<edge from-layer="546" from-port="0" to-layer="547" to-port="4" />
		<edge from-layer="547" from-port="5" to-layer="548" to-port="3" />
		<edge from-layer="548" from-port="4" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="558" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="554" to-port="0" />
		<edge from-layer="552" from-port="1" to-layer="554" to-port="1" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="2" />
		<edge from-layer="554" from-port="3" to-layer="565" to-port="1" />
		<edge from-layer="554" from-port="3" to-layer="555" to-port="1" />
		<edge from-layer="554" from-port="3" to-layer="563" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="561" from-port="1" to-layer="562" to-port="1" />
		<edge from-layer="562" from-port="2" to-layer="563" to-port="0" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="565" from-port="2" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="567" to-port="0" />
		<edge from-layer="567" from-port="1" to-layer="568" to-port="0" />
		<edge from-layer="568" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="569" from-port="0" to-layer="572" to-port="0" />
		<edge from-layer="570" from-port="1" to-layer="572" to-port="1" />
		<edge from-layer="571" from-port="0" to-layer="572" to-port="2" />
		<edge from-layer="572" from-port="3" to-layer="583" to-port="1" />
		<edge from-layer="572" from-port="3" to-layer="573" to-port="1" />
		<edge from-layer="572" from-port="3" to-layer="581" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="574" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="579" from-port="1" to-layer="580" to-port="1" />
		<edge from-layer="580" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="581" from-port="2" to-layer="582" to-port="1" />
		<edge from-layer="582" from-port="2" to-layer="584" to-port="0" />
		<edge from-layer="583" from-port="2" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="585" to-port="0" />
		<edge from-layer="585" from-port="2" to-layer="586" to-port="0" />
		<edge from-layer="585" from-port="2" to-layer="653" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="594" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="590" to-port="0" />
		<edge from-layer="588" from-port="1" to-layer="590" to-port="1" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="2" />
		<edge from-layer="590" from-port="3" to-layer="601" to-port="1" />
		<edge from-layer="590" from-port="3" to-layer="599" to-port="1" />
		<edge from-layer="590" from-port="3" to-layer="591" to-port="1" />
		<edge from-layer="591" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="597" from-port="1" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="599" from-port="2" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="601" from-port="2" to-layer="602" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="603" from-port="1" to-layer="618" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="616" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="609" to-port="1" />
		<edge from-layer="605" from-port="1" to-layer="615" to-port="0" />
		<edge from-layer="605" from-port="1" to-layer="608" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="607" from-port="0" to-layer="608" to-port="2" />
		<edge from-layer="608" from-port="3" to-layer="609" to-port="0" />
		<edge from-layer="609" from-port="2" to-layer="616" to-port="1" />
		<edge from-layer="610" from-port="0" to-layer="616" to-port="2" />
		<edge from-layer="611" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="612" from-port="0" to-layer="615" to-port="2" />
		<edge from-layer="613" from-port="0" to-layer="615" to-port="3" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="4" />
		<edge from-layer="615" from-port="5" to-layer="616" to-port="3" />
		<edge from-layer="616" from-port="4" to-layer="617" to-port="1" />
		<edge from-layer="617" from-port="2" to-layer="618" to-port="1" />
		<edge from-layer="618" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="622" to-port="0" />
		<edge from-layer="620" from-port="1" to-layer="622" to-port="1" />
		<edge from-layer="621" from-port="0" to-layer="622" to-port="2" />
		<edge from-layer="622" from-port="3" to-layer="631" to-port="1" />
		<edge from-layer="622" from-port="3" to-layer="633" to-port="1" />
		<edge from-layer="622" from-port="3" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="625" to-port="0" />
		<edge from-layer="624" from-port="0" to-layer="625" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="629" from-port="1" to-layer="630" to-port="1" />
		<edge from-layer="630" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="1" />
		<edge from-layer="632" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="635" from-port="1" to-layer="636" to-port="0" />
		<edge from-layer="636" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="637" from-port="0" to-layer="640" to-port="0" />
		<edge from-layer="638" from-port="1" to-layer="640" to-port="1" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="2" />
		<edge from-layer="640" from-port="3" to-layer="641" to-port="1" />
		<edge from-layer="640" from-port="3" to-layer="651" to-port="1" />
		<edge from-layer="640" from-port="3" to-layer="649" to-port="1" />
		<edge from-layer="641" from-port="2" to-layer="643" to-port="0" />
		<edge from-layer="642" from-port="0" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="647" from-port="1" to-layer="648" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="651" from-port="2" to-layer="652" to-port="1" />
		<edge from-layer="652" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="653" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="653" from-port="2" to-layer="721" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="662" to-port="0" />
		<edge from-layer="655" from-port="0" to-layer="658" to-port="0" />
		<edge from-layer="656" from-port="1" to-layer="658" to-port="1" />
		<edge from-layer="657" from-port="0" to-layer="658" to-port="2" />
		<edge from-layer="658" from-port="3" to-layer="659" to-port="1" />
		<edge from-layer="658" from-port="3" to-layer="669" to-port="1" />
		<edge from-layer="658" from-port="3" to-layer="667" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="1" />
		<edge from-layer="661" from-port="2" to-layer="662" to-port="1" />
		<edge from-layer="662" from-port="2" to-layer="668" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="665" from-port="1" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="667" from-port="2" to-layer="668" to-port="1" />
		<edge from-layer="668" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="669" from-port="2" to-layer="670" to-port="1" />
		<edge from-layer="670" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="671" from-port="1" to-layer="686" to-port="0" />
		<edge from-layer="672" from-port="0" to-layer="677" to-port="1" />
		<edge from-layer="672" from-port="0" to-layer="684" to-port="0" />
		<edge from-layer="673" from-port="1" to-layer="676" to-port="0" />
		<edge from-layer="673" from-port="1" to-layer="683" to-port="0" />
		<edge from-layer="674" from-port="0" to-layer="676" to-port="1" />
		<edge from-layer="675" from-port="0" to-layer="676" to-port="2" />
		<edge from-layer="676" from-port="3" to-layer="677" to-port="0" />
		<edge from-layer="677" from-port="2" to-layer="684" to-port="1" />
		<edge from-layer="678" from-port="0" to-layer="684" to-port="2" />
		<edge from-layer="679" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="680" from-port="0" to-layer="683" to-port="2" />
		<edge from-layer="681" from-port="0" to-layer="683" to-port="3" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="4" />
		<edge from-layer="683" from-port="5" to-layer="684" to-port="3" />
		<edge from-layer="684" from-port="4" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="694" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="690" to-port="0" />
		<edge from-layer="688" from-port="1" to-layer="690" to-port="1" />
		<edge from-layer="689" from-port="0" to-layer="690" to-port="2" />
		<edge from-layer="690" from-port="3" to-layer="701" to-port="1" />
		<edge from-layer="690" from-port="3" to-layer="691" to-port="1" />
		<edge from-layer="690" from-port="3" to-layer="699" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="692" from-port="0" to-layer="693" to-port="1" />
		<edge from-layer="693" from-port="2" to-layer="694" to-port="1" />
		<edge from-layer="694" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="697" to-port="0" />
		<edge from-layer="697" from-port="1" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="699" to-port="0" />
		<edge from-layer="699" from-port="2" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="702" to-port="0" />
		<edge from-layer="701" from-port="2" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="703" to-port="0" />
		<edge from-layer="703" from-port="1" to-layer="704" to-port="0" />
		<edge from-layer="704" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="705" from-port="0" to-layer="708" to-port="0" />
		<edge from-layer="706" from-port="1" to-layer="708" to-port="1" />
		<edge from-layer="707" from-port="0" to-layer="708" to-port="2" />
		<edge from-layer="708" from-port="3" to-layer="719" to-port="1" />
		<edge from-layer="708" from-port="3" to-layer="717" to-port="1" />
		<edge from-layer="708" from-port="3" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="711" to-port="0" />
		<edge from-layer="710" from-port="0" to-layer="711" to-port="1" />
		<edge from-layer="711" from-port="2" to-layer="712" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="715" from-port="1" to-layer="716" to-port="1" />
		<edge from-layer="716" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="717" from-port="2" to-layer="718" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="720" to-port="0" />
		<edge from-layer="719" from-port="2" to-layer="720" to-port="1" />
		<edge from-layer="720" from-port="2" to-layer="721" to-port="0" />
		<edge from-layer="721" from-port="2" to-layer="789" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="722" from-port="2" to-layer="730" to-port="0" />
		<edge from-layer="723" from-port="0" to-layer="726" to-port="0" />
		<edge from-layer="724" from-port="1" to-layer="726" to-port="1" />
		<edge from-layer="725" from-port="0" to-layer="726" to-port="2" />
		<edge from-layer="726" from-port="3" to-layer="727" to-port="1" />
		<edge from-layer="726" from-port="3" to-layer="735" to-port="1" />
		<edge from-layer="726" from-port="3" to-layer="737" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="729" to-port="0" />
		<edge from-layer="728" from-port="0" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="730" to-port="1" />
		<edge from-layer="730" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="731" from-port="0" to-layer="732" to-port="1" />
		<edge from-layer="732" from-port="2" to-layer="733" to-port="0" />
		<edge from-layer="733" from-port="1" to-layer="734" to-port="1" />
		<edge from-layer="734" from-port="2" to-layer="735" to-port="0" />
		<edge from-layer="735" from-port="2" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="737" from-port="2" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="739" to-port="0" />
		<edge from-layer="739" from-port="1" to-layer="754" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="745" to-port="1" />
		<edge from-layer="740" from-port="0" to-layer="752" to-port="0" />
		<edge from-layer="741" from-port="1" to-layer="744" to-port="0" />
		<edge from-layer="741" from-port="1" to-layer="751" to-port="0" />
		<edge from-layer="742" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="743" from-port="0" to-layer="744" to-port="2" />
		<edge from-layer="744" from-port="3" to-layer="745" to-port="0" />
		<edge from-layer="745" from-port="2" to-layer="752" to-port="1" />
		<edge from-layer="746" from-port="0" to-layer="752" to-port="2" />
		<edge from-layer="747" from-port="0" to-layer="751" to-port="1" />
		<edge from-layer="748" from-port="0" to-layer="751" to-port="2" />
		<edge from-layer="749" from-port="0" to-layer="751" to-port="3" />
		<edge from-layer="750" from-port="0" to-layer="751" to-port="4" />
		<edge from-layer="751" from-port="5" to-layer="752" to-port="3" />
		<edge from-layer="752" from-port="4" to-layer="753" to-port="1" />
		<edge from-layer="753" from-port="2" to-layer="754" to-port="1" />
		<edge from-layer="754" from-port="2" to-layer="762" to-port="0" />
		<edge from-layer="755" from-port="0" to-layer="758" to-port="0" />
		<edge from-layer="756" from-port="1" to-layer="758" to-port="1" />
		<edge from-layer="757" from-port="0" to-layer="758" to-port="2" />
		<edge from-layer="758" from-port="3" to-layer="759" to-port="1" />
		<edge from-layer="758" from-port="3" to-layer="769" to-port="1" />
		<edge from-layer="758" from-port="3" to-layer="767" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="761" to-port="0" />
		<edge from-layer="760" from-port="0" to-layer="761" to-port="1" />
		<edge from-layer="761" from-port="2" to-layer="762" to-port="1" />
		<edge from-layer="762" from-port="2" to-layer="768" to-port="0" />
		<edge from-layer="763" from-port="0" to-layer="764" to-port="1" />
		<edge from-layer="764" from-port="2" to-layer="765" to-port="0" />
		<edge from-layer="765" from-port="1" to-layer="766" to-port="1" />
		<edge from-layer="766" from-port="2" to-layer="767" to-port="0" />
		<edge from-layer="767" from-port="2" to-layer="768" to-port="1" />
		<edge from-layer="768" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="769" from-port="2" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="771" to-port="0" />
		<edge from-layer="771" from-port="1" to-layer="772" to-port="0" />
		<edge from-layer="772" from-port="2" to-layer="780" to-port="0" />
		<edge from-layer="773" from-port="0" to-layer="776" to-port="0" />
		<edge from-layer="774" from-port="1" to-layer="776" to-port="1" />
		<edge from-layer="775" from-port="0" to-layer="776" to-port="2" />
		<edge from-layer="776" from-port="3" to-layer="787" to-port="1" />
		<edge from-layer="776" from-port="3" to-layer="785" to-port="1" />
		<edge from-layer="776" from-port="3" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="778" from-port="0" to-layer="779" to-port="1" />
		<edge from-layer="779" from-port="2" to-layer="780" to-port="1" />
		<edge from-layer="780" from-port="2" to-layer="786" to-port="0" />
		<edge from-layer="781" from-port="0" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="783" to-port="0" />
		<edge from-layer="783" from-port="1" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="785" to-port="0" />
		<edge from-layer="785" from-port="2" to-layer="786" to-port="1" />
		<edge from-layer="786" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="787" from-port="2" to-layer="788" to-port="1" />
		<edge from-layer="788" from-port="2" to-layer="789" to-port="0" />
		<edge from-layer="789" from-port="2" to-layer="804" to-port="0" />
		<edge from-layer="789" from-port="2" to-layer="856" to-port="1" />
		<edge from-layer="790" from-port="0" to-layer="802" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="795" to-port="1" />
		<edge from-layer="791" from-port="1" to-layer="801" to-port="0" />
		<edge from-layer="791" from-port="1" to-layer="794" to-port="0" />
		<edge from-layer="792" from-port="0" to-layer="794" to-port="1" />
		<edge from-layer="793" from-port="0" to-layer="794" to-port="2" />
		<edge from-layer="794" from-port="3" to-layer="795" to-port="0" />
		<edge from-layer="795" from-port="2" to-layer="802" to-port="1" />
		<edge from-layer="796" from-port="0" to-layer="802" to-port="2" />
		<edge from-layer="797" from-port="0" to-layer="801" to-port="1" />
		<edge from-layer="798" from-port="0" to-layer="801" to-port="2" />
		<edge from-layer="799" from-port="0" to-layer="801" to-port="3" />
		<edge from-layer="800" from-port="0" to-layer="801" to-port="4" />
		<edge from-layer="801" from-port="5" to-layer="802" to-port="3" />
		<edge from-layer="802" from-port="4" to-layer="803" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="804" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="805" from-port="0" to-layer="808" to-port="0" />
		<edge from-layer="806" from-port="1" to-layer="808" to-port="1" />
		<edge from-layer="807" from-port="0" to-layer="808" to-port="2" />
		<edge from-layer="808" from-port="3" to-layer="809" to-port="1" />
		<edge from-layer="808" from-port="3" to-layer="817" to-port="1" />
		<edge from-layer="808" from-port="3" to-layer="819" to-port="1" />
		<edge from-layer="809" from-port="2" to-layer="811" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="811" to-port="1" />
		<edge from-layer="811" from-port="2" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="818" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="815" to-port="0" />
		<edge from-layer="815" from-port="1" to-layer="816" to-port="1" />
		<edge from-layer="816" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="817" from-port="2" to-layer="818" to-port="1" />
		<edge from-layer="818" from-port="2" to-layer="820" to-port="0" />
		<edge from-layer="819" from-port="2" to-layer="820" to-port="1" />
		<edge from-layer="820" from-port="2" to-layer="821" to-port="0" />
		<edge from-layer="821" from-port="2" to-layer="829" to-port="0" />
		<edge from-layer="822" from-port="0" to-layer="825" to-port="0" />
		<edge from-layer="823" from-port="1" to-layer="825" to-port="1" />
		<edge from-layer="824" from-port="0" to-layer="825" to-port="2" />
		<edge from-layer="825" from-port="3" to-layer="826" to-port="1" />
		<edge from-layer="825" from-port="3" to-layer="836" to-port="1" />
		<edge from-layer="825" from-port="3" to-layer="834" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="828" to-port="0" />
		<edge from-layer="827" from-port="0" to-layer="828" to-port="1" />
		<edge from-layer="828" from-port="2" to-layer="829" to-port="1" />
		<edge from-layer="829" from-port="2" to-layer="835" to-port="0" />
		<edge from-layer="830" from-port="0" to-layer="831" to-port="1" />
		<edge from-layer="831" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="832" from-port="1" to-layer="833" to-port="1" />
		<edge from-layer="833" from-port="2" to-layer="834" to-port="0" />
		<edge from-layer="834" from-port="2" to-layer="835" to-port="1" />
		<edge from-layer="835" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="836" from-port="2" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="838" from-port="1" to-layer="839" to-port="0" />
		<edge from-layer="839" from-port="2" to-layer="847" to-port="0" />
		<edge from-layer="840" from-port="0" to-layer="843" to-port="0" />
		<edge from-layer="841" from-port="1" to-layer="843" to-port="1" />
		<edge from-layer="842" from-port="0" to-layer="843" to-port="2" />
		<edge from-layer="843" from-port="3" to-layer="852" to-port="1" />
		<edge from-layer="843" from-port="3" to-layer="844" to-port="1" />
		<edge from-layer="843" from-port="3" to-layer="854" to-port="1" />
		<edge from-layer="844" from-port="2" to-layer="846" to-port="0" />
		<edge from-layer="845" from-port="0" to-layer="846" to-port="1" />
		<edge from-layer="846" from-port="2" to-layer="847" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="853" to-port="0" />
		<edge from-layer="848" from-port="0" to-layer="849" to-port="1" />
		<edge from-layer="849" from-port="2" to-layer="850" to-port="0" />
		<edge from-layer="850" from-port="1" to-layer="851" to-port="1" />
		<edge from-layer="851" from-port="2" to-layer="852" to-port="0" />
		<edge from-layer="852" from-port="2" to-layer="853" to-port="1" />
		<edge from-layer="853" from-port="2" to-layer="855" to-port="0" />
		<edge from-layer="854" from-port="2" to-layer="855" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="856" from-port="2" to-layer="889" to-port="0" />
		<edge from-layer="856" from-port="2" to-layer="857" to-port="0" />
		<edge from-layer="857" from-port="2" to-layer="865" to-port="0" />
		<edge from-layer="858" from-port="0" to-layer="861" to-port="0" />
		<edge from-layer="859" from-port="1" to-layer="861" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="861" to-port="2" />
		<edge from-layer="861" from-port="3" to-layer="862" to-port="1" />
		<edge from-layer="861" from-port="3" to-layer="870" to-port="1" />
		<edge from-layer="861" from-port="3" to-layer="872" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="864" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="864" to-port="1" />
		<edge from-layer="864" from-port="2" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="871" to-port="0" />
		<edge from-layer="866" from-port="0" to-layer="867" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="868" to-port="0" />
		<edge from-layer="868" from-port="1" to-layer="869" to-port="1" />
		<edge from-layer="869" from-port="2" to-layer="870" to-port="0" />
		<edge from-layer="870" from-port="2" to-layer="871" to-port="1" />
		<edge from-layer="871" from-port="2" to-layer="873" to-port="0" />
		<edge from-layer="872" from-port="2" to-layer="873" to-port="1" />
		<edge from-layer="873" from-port="2" to-layer="874" to-port="0" />
		<edge from-layer="874" from-port="1" to-layer="1387" to-port="0" />
		<edge from-layer="875" from-port="0" to-layer="880" to-port="1" />
		<edge from-layer="875" from-port="0" to-layer="887" to-port="0" />
		<edge from-layer="876" from-port="1" to-layer="879" to-port="0" />
		<edge from-layer="876" from-port="1" to-layer="886" to-port="0" />
		<edge from-layer="877" from-port="0" to-layer="879" to-port="1" />
		<edge from-layer="878" from-port="0" to-layer="879" to-port="2" />
		<edge from-layer="879" from-port="3" to-layer="880" to-port="0" />
		<edge from-layer="880" from-port="2" to-layer="887" to-port="1" />
		<edge from-layer="881" from-port="0" to-layer="887" to-port="2" />
		<edge from-layer="882" from-port="0" to-layer="886" to-port="1" />
		<edge from-layer="883" from-port="0" to-layer="886" to-port="2" />
		<edge from-layer="884" from-port="0" to-layer="886" to-port="3" />
		<edge from-layer="885" from-port="0" to-layer="886" to-port="4" />
		<edge from-layer="886" from-port="5" to-layer="887" to-port="3" />
		<edge from-layer="887" from-port="4" to-layer="888" to-port="1" />
		<edge from-layer="888" from-port="2" to-layer="889" to-port="1" />
		<edge from-layer="889" from-port="2" to-layer="897" to-port="0" />
		<edge from-layer="890" from-port="0" to-layer="893" to-port="0" />
		<edge from-layer="891" from-port="1" to-layer="893" to-port="1" />
		<edge from-layer="892" from-port="0" to-layer="893" to-port="2" />
		<edge from-layer="893" from-port="3" to-layer="904" to-port="1" />
		<edge from-layer="893" from-port="3" to-layer="894" to-port="1" />
		<edge from-layer="893" from-port="3" to-layer="902" to-port="1" />
		<edge from-layer="894" from-port="2" to-layer="896" to-port="0" />
		<edge from-layer="895" from-port="0" to-layer="896" to-port="1" />
		<edge from-layer="896" from-port="2" to-layer="897" to-port="1" />
		<edge from-layer="897" from-port="2" to-layer="903" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="899" to-port="1" />
		<edge from-layer="899" from-port="2" to-layer="900" to-port="0" />
		<edge from-layer="900" from-port="1" to-layer="901" to-port="1" />
		<edge from-layer="901" from-port="2" to-layer="902" to-port="0" />
		<edge from-layer="902" from-port="2" to-layer="903" to-port="1" />
		<edge from-layer="903" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="904" from-port="2" to-layer="905" to-port="1" />
		<edge from-layer="905" from-port="2" to-layer="906" to-port="0" />
		<edge from-layer="906" from-port="2" to-layer="914" to-port="0" />
		<edge from-layer="907" from-port="0" to-layer="910" to-port="0" />
		<edge from-layer="908" from-port="1" to-layer="910" to-port="1" />
		<edge from-layer="909" from-port="0" to-layer="910" to-port="2" />
		<edge from-layer="910" from-port="3" to-layer="919" to-port="1" />
		<edge from-layer="910" from-port="3" to-layer="921" to-port="1" />
		<edge from-layer="910" from-port="3" to-layer="911" to-port="1" />
		<edge from-layer="911" from-port="2" to-layer="913" to-port="0" />
		<edge from-layer="912" from-port="0" to-layer="913" to-port="1" />
		<edge from-layer="913" from-port="2" to-layer="914" to-port="1" />
		<edge from-layer="914" from-port="2" to-layer="920" to-port="0" />
		<edge from-layer="915" from-port="0" to-layer="916" to-port="1" />
		<edge from-layer="916" from-port="2" to-layer="917" to-port="0" />
		<edge from-layer="917" from-port="1" to-layer="918" to-port="1" />
		<edge from-layer="918" from-port="2" to-layer="919" to-port="0" />
		<edge from-layer="919" from-port="2" to-layer="920" to-port="1" />
		<edge from-layer="920" from-port="2" to-layer="922" to-port="0" />
		<edge from-layer="921" from-port="2" to-layer="922" to-port="1" />
		<edge from-layer="922" from-port="2" to-layer="923" to-port="0" />
		<edge from-layer="923" from-port="1" to-layer="938" to-port="0" />
		<edge from-layer="924" from-port="0" to-layer="929" to-port="1" />
		<edge from-layer="924" from-port="0" to-layer="936" to-port="0" />
		<edge from-layer="925" from-port="1" to-layer="928" to-port="0" />
		<edge from-layer="925" from-port="1" to-layer="935" to-port="0" />
		<edge from-layer="926" from-port="0" to-layer="928" to-port="1" />
		<edge from-layer="927" from-port="0" to-layer="928" to-port="2" />
		<edge from-layer="928" from-port="3" to-layer="929" to-port="0" />
		<edge from-layer="929" from-port="2" to-layer="936" to-port="1" />
		<edge from-layer="930" from-port="0" to-layer="936" to-port="2" />
		<edge from-layer="931" from-port="0" to-layer="935" to-port="1" />
		<edge from-layer="932" from-port="0" to-layer="935" to-port="2" />
		<edge from-layer="933" from-port="0" to-layer="935" to-port="3" />
		<edge from-layer="934" from-port="0" to-layer="935" to-port="4" />
		<edge from-layer="935" from-port="5" to-layer="936" to-port="3" />
		<edge from-layer="936" from-port="4" to-layer="937" to-port="1" />
		<edge from-layer="937" from-port="2" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="939" from-port="0" to-layer="942" to-port="0" />
		<edge from-layer="940" from-port="1" to-layer="942" to-port="1" />
		<edge from-layer="941" from-port="0" to-layer="942" to-port="2" />
		<edge from-layer="942" from-port="3" to-layer="943" to-port="1" />
		<edge from-layer="942" from-port="3" to-layer="953" to-port="1" />
		<edge from-layer="942" from-port="3" to-layer="951" to-port="1" />
		<edge from-layer="943" from-port="2" to-layer="945" to-port="0" />
		<edge from-layer="944" from-port="0" to-layer="945" to-port="1" />
		<edge from-layer="945" from-port="2" to-layer="946" to-port="1" />
		<edge from-layer="946" from-port="2" to-layer="952" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="948" to-port="1" />
		<edge from-layer="948" from-port="2" to-layer="949" to-port="0" />
		<edge from-layer="949" from-port="1" to-layer="950" to-port="1" />
		<edge from-layer="950" from-port="2" to-layer="951" to-port="0" />
		<edge from-layer="951" from-port="2" to-layer="952" to-port="1" />
		<edge from-layer="952" from-port="2" to-layer="954" to-port="0" />
		<edge from-layer="953" from-port="2" to-layer="954" to-port="1" />
		<edge from-layer="954" from-port="2" to-layer="955" to-port="0" />
		<edge from-layer="955" from-port="1" to-layer="956" to-port="0" />
		<edge from-layer="956" from-port="2" to-layer="964" to-port="0" />
		<edge from-layer="957" from-port="0" to-layer="960" to-port="0" />
		<edge from-layer="958" from-port="1" to-layer="960" to-port="1" />
		<edge from-layer="959" from-port="0" to-layer="960" to-port="2" />
		<edge from-layer="960" from-port="3" to-layer="961" to-port="1" />
		<edge from-layer="960" from-port="3" to-layer="969" to-port="1" />
		<edge from-layer="960" from-port="3" to-layer="971" to-port="1" />
		<edge from-layer="961" from-port="2" to-layer="963" to-port="0" />
		<edge from-layer="962" from-port="0" to-layer="963" to-port="1" />
		<edge from-layer="963" from-port="2" to-layer="964" to-port="1" />
		<edge from-layer="964" from-port="2" to-layer="970" to-port="0" />
		<edge from-layer="965" from-port="0" to-layer="966" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="967" to-port="0" />
		<edge from-layer="967" from-port="1" to-layer="968" to-port="1" />
		<edge from-layer="968" from-port="2" to-layer="969" to-port="0" />
		<edge from-layer="969" from-port="2" to-layer="970" to-port="1" />
		<edge from-layer="970" from-port="2" to-layer="972" to-port="0" />
		<edge from-layer="971" from-port="2" to-layer="972" to-port="1" />
		<edge from-layer="972" from-port="2" to-layer="987" to-port="0" />
		<edge from-layer="972" from-port="2" to-layer="1071" to-port="1" />
		<edge from-layer="973" from-port="0" to-layer="978" to-port="1" />
		<edge from-layer="973" from-port="0" to-layer="985" to-port="0" />
		<edge from-layer="974" from-port="1" to-layer="984" to-port="0" />
		<edge from-layer="974" from-port="1" to-layer="977" to-port="0" />
		<edge from-layer="975" from-port="0" to-layer="977" to-port="1" />
		<edge from-layer="976" from-port="0" to-layer="977" to-port="2" />
		<edge from-layer="977" from-port="3" to-layer="978" to-port="0" />
		<edge from-layer="978" from-port="2" to-layer="985" to-port="1" />
		<edge from-layer="979" from-port="0" to-layer="985" to-port="2" />
		<edge from-layer="980" from-port="0" to-layer="984" to-port="1" />
		<edge from-layer="981" from-port="0" to-layer="984" to-port="2" />
		<edge from-layer="982" from-port="0" to-layer="984" to-port="3" />
		<edge from-layer="983" from-port="0" to-layer="984" to-port="4" />
		<edge from-layer="984" from-port="5" to-layer="985" to-port="3" />
		<edge from-layer="985" from-port="4" to-layer="986" to-port="1" />
		<edge from-layer="986" from-port="2" to-layer="987" to-port="1" />
		<edge from-layer="987" from-port="2" to-layer="995" to-port="0" />
		<edge from-layer="988" from-port="0" to-layer="991" to-port="0" />
		<edge from-layer="989" from-port="1" to-layer="991" to-port="1" />
		<edge from-layer="990" from-port="0" to-layer="991" to-port="2" />
		<edge from-layer="991" from-port="3" to-layer="992" to-port="1" />
		<edge from-layer="991" from-port="3" to-layer="1002" to-port="1" />
		<edge from-layer="991" from-port="3" to-layer="1000" to-port="1" />
		<edge from-layer="992" from-port="2" to-layer="994" to-port="0" />
		<edge from-layer="993" from-port="0" to-layer="994" to-port="1" />
		<edge from-layer="994" from-port="2" to-layer="995" to-port="1" />
		<edge from-layer="995" from-port="2" to-layer="1001" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="997" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="998" to-port="0" />
		<edge from-layer="998" from-port="1" to-layer="999" to-port="1" />
		<edge from-layer="999" from-port="2" to-layer="1000" to-port="0" />
		<edge from-layer="1000" from-port="2" to-layer="1001" to-port="1" />
		<edge from-layer="1001" from-port="2" to-layer="1003" to-port="0" />
		<edge from-layer="1002" from-port="2" to-layer="1003" to-port="1" />
		<edge from-layer="1003" from-port="2" to-layer="1004" to-port="0" />
		<edge from-layer="1004" from-port="2" to-layer="1012" to-port="0" />
		<edge from-layer="1005" from-port="0" to-layer="1008" to-port="0" />
		<edge from-layer="1006" from-port="1" to-layer="1008" to-port="1" />
		<edge from-layer="1007" from-port="0" to-layer="1008" to-port="2" />
		<edge from-layer="1008" from-port="3" to-layer="1009" to-port="1" />
		<edge from-layer="1008" from-port="3" to-layer="1019" to-port="1" />
		<edge from-layer="1008" from-port="3" to-layer="1017" to-port="1" />
		<edge from-layer="1009" from-port="2" to-layer="1011" to-port="0" />
		<edge from-layer="1010" from-port="0" to-layer="1011" to-port="1" />
		<edge from-layer="1011" from-port="2" to-layer="1012" to-port="1" />
		<edge from-layer="1012" from-port="2" to-layer="1018" to-port="0" />
		<edge from-layer="1013" from-port="0" to-layer="1014" to-port="1" />
		<edge from-layer="1014" from-port="2" to-layer="1015" to-port="0" />
		<edge from-layer="1015" from-port="1" to-layer="1016" to-port="1" />
		<edge from-layer="1016" from-port="2" to-layer="1017" to-port="0" />
		<edge from-layer="1017" from-port="2" to-layer="1018" to-port="1" />
		<edge from-layer="1018" from-port="2" to-layer="1020" to-port="0" />
		<edge from-layer="1019" from-port="2" to-layer="1020" to-port="1" />
		<edge from-layer="1020" from-port="2" to-layer="1021" to-port="0" />
		<edge from-layer="1021" from-port="1" to-layer="1036" to-port="0" />
		<edge from-layer="1022" from-port="0" to-layer="1027" to-port="1" />
		<edge from-layer="1022" from-port="0" to-layer="1034" to-port="0" />
		<edge from-layer="1023" from-port="1" to-layer="1033" to-port="0" />
		<edge from-layer="1023" from-port="1" to-layer="1026" to-port="0" />
		<edge from-layer="1024" from-port="0" to-layer="1026" to-port="1" />
		<edge from-layer="1025" from-port="0" to-layer="1026" to-port="2" />
		<edge from-layer="1026" from-port="3" to-layer="1027" to-port="0" />
		<edge from-layer="1027" from-port="2" to-layer="1034" to-port="1" />
		<edge from-layer="1028" from-port="0" to-layer="1034" to-port="2" />
		<edge from-layer="1029" from-port="0" to-layer="1033" to-port="1" />
		<edge from-layer="1030" from-port="0" to-layer="1033" to-port="2" />
		<edge from-layer="1031" from-port="0" to-layer="1033" to-port="3" />
		<edge from-layer="1032" from-port="0" to-layer="1033" to-port="4" />
		<edge from-layer="1033" from-port="5" to-layer="1034" to-port="3" />
		<edge from-layer="1034" from-port="4" to-layer="1035" to-port="1" />
		<edge from-layer="1035" from-port="2" to-layer="1036" to-port="1" />
		<edge from-layer="1036" from-port="2" to-layer="1044" to-port="0" />
		<edge from-layer="1037" from-port="0" to-layer="1040" to-port="0" />
		<edge from-layer="1038" from-port="1" to-layer="1040" to-port="1" />
		<edge from-layer="1039" from-port="0" to-layer="1040" to-port="2" />
		<edge from-layer="1040" from-port="3" to-layer="1041" to-port="1" />
		<edge from-layer="1040" from-port="3" to-layer="1051" to-port="1" />
		<edge from-layer="1040" from-port="3" to-layer="1049" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1043" to-port="0" />
		<edge from-layer="1042" from-port="0" to-layer="1043" to-port="1" />
		<edge from-layer="1043" from-port="2" to-layer="1044" to-port="1" />
		<edge from-layer="1044" from-port="2" to-layer="1050" to-port="0" />
		<edge from-layer="1045" from-port="0" to-layer="1046" to-port="1" />
		<edge from-layer="1046" from-port="2" to-layer="1047" to-port="0" />
		<edge from-layer="1047" from-port="1" to-layer="1048" to-port="1" />
		<edge from-layer="1048" from-port="2" to-layer="1049" to-port="0" />
		<edge from-layer="1049" from-port="2" to-layer="1050" to-port="1" />
		<edge from-layer="1050" from-port="2" to-layer="1052" to-port="0" />
		<edge from-layer="1051" from-port="2" to-layer="1052" to-port="1" />
		<edge from-layer="1052" from-port="2" to-layer="1053" to-port="0" />
		<edge from-layer="1053" from-port="1" to-layer="1054" to-port="0" />
		<edge from-layer="1054" from-port="2" to-layer="1062" to-port="0" />
		<edge from-layer="1055" from-port="0" to-layer="1058" to-port="0" />
		<edge from-layer="1056" from-port="1" to-layer="1058" to-port="1" />
		<edge from-layer="1057" from-port="0" to-layer="1058" to-port="2" />
		<edge from-layer="1058" from-port="3" to-layer="1059" to-port="1" />
		<edge from-layer="1058" from-port="3" to-layer="1069" to-port="1" />
		<edge from-layer="1058" from-port="3" to-layer="1067" to-port="1" />
		<edge from-layer="1059" from-port="2" to-layer="1061" to-port="0" />
		<edge from-layer="1060" from-port="0" to-layer="1061" to-port="1" />
		<edge from-layer="1061" from-port="2" to-layer="1062" to-port="1" />
		<edge from-layer="1062" from-port="2" to-layer="1068" to-port="0" />
		<edge from-layer="1063" from-port="0" to-layer="1064" to-port="1" />
		<edge from-layer="1064" from-port="2" to-layer="1065" to-port="0" />
		<edge from-layer="1065" from-port="1" to-layer="1066" to-port="1" />
		<edge from-layer="1066" from-port="2" to-layer="1067" to-port="0" />
		<edge from-layer="1067" from-port="2" to-layer="1068" to-port="1" />
		<edge from-layer="1068" from-port="2" to-layer="1070" to-port="0" />
		<edge from-layer="1069" from-port="2" to-layer="1070" to-port="1" />
		<edge from-layer="1070" from-port="2" to-layer="1071" to-port="0" />
		<edge from-layer="1071" from-port="2" to-layer="1072" to-port="0" />
		<edge from-layer="1071" from-port="2" to-layer="1139" to-port="1" />
		<edge from-layer="1072" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1073" from-port="0" to-layer="1076" to-port="0" />
		<edge from-layer="1074" from-port="1" to-layer="1076" to-port="1" />
		<edge from-layer="1075" from-port="0" to-layer="1076" to-port="2" />
		<edge from-layer="1076" from-port="3" to-layer="1085" to-port="1" />
		<edge from-layer="1076" from-port="3" to-layer="1077" to-port="1" />
		<edge from-layer="1076" from-port="3" to-layer="1087" to-port="1" />
		<edge from-layer="1077" from-port="2" to-layer="1079" to-port="0" />
		<edge from-layer="1078" from-port="0" to-layer="1079" to-port="1" />
		<edge from-layer="1079" from-port="2" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1086" to-port="0" />
		<edge from-layer="1081" from-port="0" to-layer="1082" to-port="1" />
		<edge from-layer="1082" from-port="2" to-layer="1083" to-port="0" />
		<edge from-layer="1083" from-port="1" to-layer="1084" to-port="1" />
		<edge from-layer="1084" from-port="2" to-layer="1085" to-port="0" />
		<edge from-layer="1085" from-port="2" to-layer="1086" to-port="1" />
		<edge from-layer="1086" from-port="2" to-layer="1088" to-port="0" />
		<edge from-layer="1087" from-port="2" to-layer="1088" to-port="1" />
		<edge from-layer="1088" from-port="2" to-layer="1089" to-port="0" />
		<edge from-layer="1089" from-port="1" to-layer="1104" to-port="0" />
		<edge from-layer="1090" from-port="0" to-layer="1095" to-port="1" />
		<edge from-layer="1090" from-port="0" to-layer="1102" to-port="0" />
		<edge from-layer="1091" from-port="1" to-layer="1094" to-port="0" />
		<edge from-layer="1091" from-port="1" to-layer="1101" to-port="0" />
		<edge from-layer="1092" from-port="0" to-layer="1094" to-port="1" />
		<edge from-layer="1093" from-port="0" to-layer="1094" to-port="2" />
		<edge from-layer="1094" from-port="3" to-layer="1095" to-port="0" />
		<edge from-layer="1095" from-port="2" to-layer="1102" to-port="1" />
		<edge from-layer="1096" from-port="0" to-layer="1102" to-port="2" />
		<edge from-layer="1097" from-port="0" to-layer="1101" to-port="1" />
		<edge from-layer="1098" from-port="0" to-layer="1101" to-port="2" />
		<edge from-layer="1099" from-port="0" to-layer="1101" to-port="3" />
		<edge from-layer="1100" from-port="0" to-layer="1101" to-port="4" />
		<edge from-layer="1101" from-port="5" to-layer="1102" to-port="3" />
		<edge from-layer="1102" from-port="4" to-layer="1103" to-port="1" />
		<edge from-layer="1103" from-port="2" to-layer="1104" to-port="1" />
		<edge from-layer="1104" from-port="2" to-layer="1112" to-port="0" />
		<edge from-layer="1105" from-port="0" to-layer="1108" to-port="0" />
		<edge from-layer="1106" from-port="1" to-layer="1108" to-port="1" />
		<edge from-layer="1107" from-port="0" to-layer="1108" to-port="2" />
		<edge from-layer="1108" from-port="3" to-layer="1119" to-port="1" />
		<edge from-layer="1108" from-port="3" to-layer="1109" to-port="1" />
		<edge from-layer="1108" from-port="3" to-layer="1117" to-port="1" />
		<edge from-layer="1109" from-port="2" to-layer="1111" to-port="0" />
		<edge from-layer="1110" from-port="0" to-layer="1111" to-port="1" />
		<edge from-layer="1111" from-port="2" to-layer="1112" to-port="1" />
		<edge from-layer="1112" from-port="2" to-layer="1118" to-port="0" />
		<edge from-layer="1113" from-port="0" to-layer="1114" to-port="1" />
		<edge from-layer="1114" from-port="2" to-layer="1115" to-port="0" />
		<edge from-layer="1115" from-port="1" to-layer="1116" to-port="1" />
		<edge from-layer="1116" from-port="2" to-layer="1117" to-port="0" />
		<edge from-layer="1117" from-port="2" to-layer="1118" to-port="1" />
		<edge from-layer="1118" from-port="2" to-layer="1120" to-port="0" />
		<edge from-layer="1119" from-port="2" to-layer="1120" to-port="1" />
		<edge from-layer="1120" from-port="2" to-layer="1121" to-port="0" />
		<edge from-layer="1121" from-port="1" to-layer="1122" to-port="0" />
		<edge from-layer="1122" from-port="2" to-layer="1130" to-port="0" />
		<edge from-layer="1123" from-port="0" to-layer="1126" to-port="0" />
		<edge from-layer="1124" from-port="1" to-layer="1126" to-port="1" />
		<edge from-layer="1125" from-port="0" to-layer="1126" to-port="2" />
		<edge from-layer="1126" from-port="3" to-layer="1127" to-port="1" />
		<edge from-layer="1126" from-port="3" to-layer="1135" to-port="1" />
		<edge from-layer="1126" from-port="3" to-layer="1137" to-port="1" />
		<edge from-layer="1127" from-port="2" to-layer="1129" to-port="0" />
		<edge from-layer="1128" from-port="0" to-layer="1129" to-port="1" />
		<edge from-layer="1129" from-port="2" to-layer="1130" to-port="1" />
		<edge from-layer="1130" from-port="2" to-layer="1136" to-port="0" />
		<edge from-layer="1131" from-port="0" to-layer="1132" to-port="1" />
		<edge from-layer="1132" from-port="2" to-layer="1133" to-port="0" />
		<edge from-layer="1133" from-port="1" to-layer="1134" to-port="1" />
		<edge from-layer="1134" from-port="2" to-layer="1135" to-port="0" />
		<edge from-layer="1135" from-port="2" to-layer="1136" to-port="1" />
		<edge from-layer="1136" from-port="2" to-layer="1138" to-port="0" />
		<edge from-layer="1137" from-port="2" to-layer="1138" to-port="1" />
		<edge from-layer="1138" from-port="2" to-layer="1139" to-port="0" />
		<edge from-layer="1139" from-port="2" to-layer="1207" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1140" to-port="0" />
		<edge from-layer="1140" from-port="2" to-layer="1148" to-port="0" />
		<edge from-layer="1141" from-port="0" to-layer="1144" to-port="0" />
		<edge from-layer="1142" from-port="1" to-layer="1144" to-port="1" />
		<edge from-layer="1143" from-port="0" to-layer="1144" to-port="2" />
		<edge from-layer="1144" from-port="3" to-layer="1153" to-port="1" />
		<edge from-layer="1144" from-port="3" to-layer="1145" to-port="1" />
		<edge from-layer="1144" from-port="3" to-layer="1155" to-port="1" />
		<edge from-layer="1145" from-port="2" to-layer="1147" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1147" to-port="1" />
		<edge from-layer="1147" from-port="2" to-layer="1148" to-port="1" />
		<edge from-layer="1148" from-port="2" to-layer="1154" to-port="0" />
		<edge from-layer="1149" from-port="0" to-layer="1150" to-port="1" />
		<edge from-layer="1150" from-port="2" to-layer="1151" to-port="0" />
		<edge from-layer="1151" from-port="1" to-layer="1152" to-port="1" />
		<edge from-layer="1152" from-port="2" to-layer="1153" to-port="0" />
		<edge from-layer="1153" from-port="2" to-layer="1154" to-port="1" />
		<edge from-layer="1154" from-port="2" to-layer="1156" to-port="0" />
		<edge from-layer="1155" from-port="2" to-layer="1156" to-port="1" />
		<edge from-layer="1156" from-port="2" to-layer="1157" to-port="0" />
		<edge from-layer="1157" from-port="1" to-layer="1172" to-port="0" />
		<edge from-layer="1158" from-port="0" to-layer="1170" to-port="0" />
		<edge from-layer="1158" from-port="0" to-layer="1163" to-port="1" />
		<edge from-layer="1159" from-port="1" to-layer="1169" to-port="0" />
		<edge from-layer="1159" from-port="1" to-layer="1162" to-port="0" />
		<edge from-layer="1160" from-port="0" to-layer="1162" to-port="1" />
		<edge from-layer="1161" from-port="0" to-layer="1162" to-port="2" />
		<edge from-layer="1162" from-port="3" to-layer="1163" to-port="0" />
		<edge from-layer="1163" from-port="2" to-layer="1170" to-port="1" />
		<edge from-layer="1164" from-port="0" to-layer="1170" to-port="2" />
		<edge from-layer="1165" from-port="0" to-layer="1169" to-port="1" />
		<edge from-layer="1166" from-port="0" to-layer="1169" to-port="2" />
		<edge from-layer="1167" from-port="0" to-layer="1169" to-port="3" />
		<edge from-layer="1168" from-port="0" to-layer="1169" to-port="4" />
		<edge from-layer="1169" from-port="5" to-layer="1170" to-port="3" />
		<edge from-layer="1170" from-port="4" to-layer="1171" to-port="1" />
		<edge from-layer="1171" from-port="2" to-layer="1172" to-port="1" />
		<edge from-layer="1172" from-port="2" to-layer="1180" to-port="0" />
		<edge from-layer="1173" from-port="0" to-layer="1176" to-port="0" />
		<edge from-layer="1174" from-port="1" to-layer="1176" to-port="1" />
		<edge from-layer="1175" from-port="0" to-layer="1176" to-port="2" />
		<edge from-layer="1176" from-port="3" to-layer="1185" to-port="1" />
		<edge from-layer="1176" from-port="3" to-layer="1177" to-port="1" />
		<edge from-layer="1176" from-port="3" to-layer="1187" to-port="1" />
		<edge from-layer="1177" from-port="2" to-layer="1179" to-port="0" />
		<edge from-layer="1178" from-port="0" to-layer="1179" to-port="1" />
		<edge from-layer="1179" from-port="2" to-layer="1180" to-port="1" />
		<edge from-layer="1180" from-port="2" to-layer="1186" to-port="0" />
		<edge from-layer="1181" from-port="0" to-layer="1182" to-port="1" />
		<edge from-layer="1182" from-port="2" to-layer="1183" to-port="0" />
		<edge from-layer="1183" from-port="1" to-layer="1184" to-port="1" />
		<edge from-layer="1184" from-port="2" to-layer="1185" to-port="0" />
		<edge from-layer="1185" from-port="2" to-layer="1186" to-port="1" />
		<edge from-layer="1186" from-port="2" to-layer="1188" to-port="0" />
		<edge from-layer="1187" from-port="2" to-layer="1188" to-port="1" />
		<edge from-layer="1188" from-port="2" to-layer="1189" to-port="0" />
		<edge from-layer="1189" from-port="1" to-layer="1190" to-port="0" />
		<edge from-layer="1190" from-port="2" to-layer="1198" to-port="0" />
		<edge from-layer="1191" from-port="0" to-layer="1194" to-port="0" />
		<edge from-layer="1192" from-port="1" to-layer="1194" to-port="1" />
		<edge from-layer="1193" from-port="0" to-layer="1194" to-port="2" />
		<edge from-layer="1194" from-port="3" to-layer="1195" to-port="1" />
		<edge from-layer="1194" from-port="3" to-layer="1203" to-port="1" />
		<edge from-layer="1194" from-port="3" to-layer="1205" to-port="1" />
		<edge from-layer="1195" from-port="2" to-layer="1197" to-port="0" />
		<edge from-layer="1196" from-port="0" to-layer="1197" to-port="1" />
		<edge from-layer="1197" from-port="2" to-layer="1198" to-port="1" />
		<edge from-layer="1198" from-port="2" to-layer="1204" to-port="0" />
		<edge from-layer="1199" from-port="0" to-layer="1200" to-port="1" />
		<edge from-layer="1200" from-port="2" to-layer="1201" to-port="0" />
		<edge from-layer="1201" from-port="1" to-layer="1202" to-port="1" />
		<edge from-layer="1202" from-port="2" to-layer="1203" to-port="0" />
		<edge from-layer="1203" from-port="2" to-layer="1204" to-port="1" />
		<edge from-layer="1204" from-port="2" to-layer="1206" to-port="0" />
		<edge from-layer="1205" from-port="2" to-layer="1206" to-port="1" />
		<edge from-layer="1206" from-port="2" to-layer="1207" to-port="0" />
		<edge from-layer="1207" from-port="2" to-layer="1208" to-port="0" />
		<edge from-layer="1207" from-port="2" to-layer="1275" to-port="1" />
		<edge from-layer="1208" from-port="2" to-layer="1216" to-port="0" />
		<edge from-layer="1209" from-port="0" to-layer="1212" to-port="0" />
		<edge from-layer="1210" from-port="1" to-layer="1212" to-port="1" />
		<edge from-layer="1211" from-port="0" to-layer="1212" to-port="2" />
		<edge from-layer="1212" from-port="3" to-layer="1213" to-port="1" />
		<edge from-layer="1212" from-port="3" to-layer="1223" to-port="1" />
		<edge from-layer="1212" from-port="3" to-layer="1221" to-port="1" />
		<edge from-layer="1213" from-port="2" to-layer="1215" to-port="0" />
		<edge from-layer="1214" from-port="0" to-layer="1215" to-port="1" />
		<edge from-layer="1215" from-port="2" to-layer="1216" to-port="1" />
		<edge from-layer="1216" from-port="2" to-layer="1222" to-port="0" />
		<edge from-layer="1217" from-port="0" to-layer="1218" to-port="1" />
		<edge from-layer="1218" from-port="2" to-layer="1219" to-port="0" />
		<edge from-layer="1219" from-port="1" to-layer="1220" to-port="1" />
		<edge from-layer="1220" from-port="2" to-layer="1221" to-port="0" />
		<edge from-layer="1221" from-port="2" to-layer="1222" to-port="1" />
		<edge from-layer="1222" from-port="2" to-layer="1224" to-port="0" />
		<edge from-layer="1223" from-port="2" to-layer="1224" to-port="1" />
		<edge from-layer="1224" from-port="2" to-layer="1225" to-port="0" />
		<edge from-layer="1225" from-port="1" to-layer="1240" to-port="0" />
		<edge from-layer="1226" from-port="0" to-layer="1238" to-port="0" />
		<edge from-layer="1226" from-port="0" to-layer="1231" to-port="1" />
		<edge from-layer="1227" from-port="1" to-layer="1230" to-port="0" />
		<edge from-layer="1227" from-port="1" to-layer="1237" to-port="0" />
		<edge from-layer="1228" from-port="0" to-layer="1230" to-port="1" />
		<edge from-layer="1229" from-port="0" to-layer="1230" to-port="2" />
		<edge from-layer="1230" from-port="3" to-layer="1231" to-port="0" />
		<edge from-layer="1231" from-port="2" to-layer="1238" to-port="1" />
		<edge from-layer="1232" from-port="0" to-layer="1238" to-port="2" />
		<edge from-layer="1233" from-port="0" to-layer="1237" to-port="1" />
		<edge from-layer="1234" from-port="0" to-layer="1237" to-port="2" />
		<edge from-layer="1235" from-port="0" to-layer="1237" to-port="3" />
		<edge from-layer="1236" from-port="0" to-layer="1237" to-port="4" />
		<edge from-layer="1237" from-port="5" to-layer="1238" to-port="3" />
		<edge from-layer="1238" from-port="4" to-layer="1239" to-port="1" />
		<edge from-layer="1239" from-port="2" to-layer="1240" to-port="1" />
		<edge from-layer="1240" from-port="2" to-layer="1248" to-port="0" />
		<edge from-layer="1241" from-port="0" to-layer="1244" to-port="0" />
		<edge from-layer="1242" from-port="1" to-layer="1244" to-port="1" />
		<edge from-layer="1243" from-port="0" to-layer="1244" to-port="2" />
		<edge from-layer="1244" from-port="3" to-layer="1245" to-port="1" />
		<edge from-layer="1244" from-port="3" to-layer="1255" to-port="1" />
		<edge from-layer="1244" from-port="3" to-layer="1253" to-port="1" />
		<edge from-layer="1245" from-port="2" to-layer="1247" to-port="0" />
		<edge from-layer="1246" from-port="0" to-layer="1247" to-port="1" />
		<edge from-layer="1247" from-port="2" to-layer="1248" to-port="1" />
		<edge from-layer="1248" from-port="2" to-layer="1254" to-port="0" />
		<edge from-layer="1249" from-port="0" to-layer="1250" to-port="1" />
		<edge from-layer="1250" from-port="2" to-layer="1251" to-port="0" />
		<edge from-layer="1251" from-port="1" to-layer="1252" to-port="1" />
		<edge from-layer="1252" from-port="2" to-layer="1253" to-port="0" />
		<edge from-layer="1253" from-port="2" to-layer="1254" to-port="1" />
		<edge from-layer="1254" from-port="2" to-layer="1256" to-port="0" />
		<edge from-layer="1255" from-port="2" to-layer="1256" to-port="1" />
		<edge from-layer="1256" from-port="2" to-layer="1257" to-port="0" />
		<edge from-layer="1257" from-port="1" to-layer="1258" to-port="0" />
		<edge from-layer="1258" from-port="2" to-layer="1266" to-port="0" />
		<edge from-layer="1259" from-port="0" to-layer="1262" to-port="0" />
		<edge from-layer="1260" from-port="1" to-layer="1262" to-port="1" />
		<edge from-layer="1261" from-port="0" to-layer="1262" to-port="2" />
		<edge from-layer="1262" from-port="3" to-layer="1271" to-port="1" />
		<edge from-layer="1262" from-port="3" to-layer="1273" to-port="1" />
		<edge from-layer="1262" from-port="3" to-layer="1263" to-port="1" />
		<edge from-layer="1263" from-port="2" to-layer="1265" to-port="0" />
		<edge from-layer="1264" from-port="0" to-layer="1265" to-port="1" />
		<edge from-layer="1265" from-port="2" to-layer="1266" to-port="1" />
		<edge from-layer="1266" from-port="2" to-layer="1272" to-port="0" />
		<edge from-layer="1267" from-port="0" to-layer="1268" to-port="1" />
		<edge from-layer="1268" from-port="2" to-layer="1269" to-port="0" />
		<edge from-layer="1269" from-port="1" to-layer="1270" to-port="1" />
		<edge from-layer="1270" from-port="2" to-layer="1271" to-port="0" />
		<edge from-layer="1271" from-port="2" to-layer="1272" to-port="1" />
		<edge from-layer="1272" from-port="2" to-layer="1274" to-port="0" />
		<edge from-layer="1273" from-port="2" to-layer="1274" to-port="1" />
		<edge from-layer="1274" from-port="2" to-layer="1275" to-port="0" />
		<edge from-layer="1275" from-port="2" to-layer="1276" to-port="0" />
		<edge from-layer="1275" from-port="2" to-layer="1343" to-port="1" />
		<edge from-layer="1276" from-port="2" to-layer="1284" to-port="0" />
		<edge from-layer="1277" from-port="0" to-layer="1280" to-port="0" />
		<edge from-layer="1278" from-port="1" to-layer="1280" to-port="1" />
		<edge from-layer="1279" from-port="0" to-layer="1280" to-port="2" />
		<edge from-layer="1280" from-port="3" to-layer="1291" to-port="1" />
		<edge from-layer="1280" from-port="3" to-layer="1289" to-port="1" />
		<edge from-layer="1280" from-port="3" to-layer="1281" to-port="1" />
		<edge from-layer="1281" from-port="2" to-layer="1283" to-port="0" />
		<edge from-layer="1282" from-port="0" to-layer="1283" to-port="1" />
		<edge from-layer="1283" from-port="2" to-layer="1284" to-port="1" />
		<edge from-layer="1284" from-port="2" to-layer="1290" to-port="0" />
		<edge from-layer="1285" from-port="0" to-layer="1286" to-port="1" />
		<edge from-layer="1286" from-port="2" to-layer="1287" to-port="0" />
		<edge from-layer="1287" from-port="1" to-layer="1288" to-port="1" />
		<edge from-layer="1288" from-port="2" to-layer="1289" to-port="0" />
		<edge from-layer="1289" from-port="2" to-layer="1290" to-port="1" />
		<edge from-layer="1290" from-port="2" to-layer="1292" to-port="0" />
		<edge from-layer="1291" from-port="2" to-layer="1292" to-port="1" />
		<edge from-layer="1292" from-port="2" to-layer="1293" to-port="0" />
		<edge from-layer="1293" from-port="1" to-layer="1308" to-port="0" />
		<edge from-layer="1294" from-port="0" to-layer="1299" to-port="1" />
		<edge from-layer="1294" from-port="0" to-layer="1306" to-port="0" />
		<edge from-layer="1295" from-port="1" to-layer="1305" to-port="0" />
		<edge from-layer="1295" from-port="1" to-layer="1298" to-port="0" />
		<edge from-layer="1296" from-port="0" to-layer="1298" to-port="1" />
		<edge from-layer="1297" from-port="0" to-layer="1298" to-port="2" />
		<edge from-layer="1298" from-port="3" to-layer="1299" to-port="0" />
		<edge from-layer="1299" from-port="2" to-layer="1306" to-port="1" />
		<edge from-layer="1300" from-port="0" to-layer="1306" to-port="2" />
		<edge from-layer="1301" from-port="0" to-layer="1305" to-port="1" />
		<edge from-layer="1302" from-port="0" to-layer="1305" to-port="2" />
		<edge from-layer="1303" from-port="0" to-layer="1305" to-port="3" />
		<edge from-layer="1304" from-port="0" to-layer="1305" to-port="4" />
		<edge from-layer="1305" from-port="5" to-layer="1306" to-port="3" />
		<edge from-layer="1306" from-port="4" to-layer="1307" to-port="1" />
		<edge from-layer="1307" from-port="2" to-layer="1308" to-port="1" />
		<edge from-layer="1308" from-port="2" to-layer="1316" to-port="0" />
		<edge from-layer="1309" from-port="0" to-layer="1312" to-port="0" />
		<edge from-layer="1310" from-port="1" to-layer="1312" to-port="1" />
		<edge from-layer="1311" from-port="0" to-layer="1312" to-port="2" />
		<edge from-layer="1312" from-port="3" to-layer="1323" to-port="1" />
		<edge from-layer="1312" from-port="3" to-layer="1313" to-port="1" />
		<edge from-layer="1312" from-port="3" to-layer="1321" to-port="1" />
		<edge from-layer="1313" from-port="2" to-layer="1315" to-port="0" />
		<edge from-layer="1314" from-port="0" to-layer="1315" to-port="1" />
		<edge from-layer="1315" from-port="2" to-layer="1316" to-port="1" />
		<edge from-layer="1316" from-port="2" to-layer="1322" to-port="0" />
		<edge from-layer="1317" from-port="0" to-layer="1318" to-port="1" />
		<edge from-layer="1318" from-port="2" to-layer="1319" to-port="0" />
		<edge from-layer="1319" from-port="1" to-layer="1320" to-port="1" />
		<edge from-layer="1320" from-port="2" to-layer="1321" to-port="0" />
		<edge from-layer="1321" from-port="2" to-layer="1322" to-port="1" />
		<edge from-layer="1322" from-port="2" to-layer="1324" to-port="0" />
		<edge from-layer="1323" from-port="2" to-layer="1324" to-port="1" />
		<edge from-layer="1324" from-port="2" to-layer="1325" to-port="0" />
		<edge from-layer="1325" from-port="1" to-layer="1326" to-port="0" />
		<edge from-layer="1326" from-port="2" to-layer="1334" to-port="0" />
		<edge from-layer="1327" from-port="0" to-layer="1330" to-port="0" />
		<edge from-layer="1328" from-port="1" to-layer="1330" to-port="1" />
		<edge from-layer="1329" from-port="0" to-layer="1330" to-port="2" />
		<edge from-layer="1330" from-port="3" to-layer="1331" to-port="1" />
		<edge from-layer="1330" from-port="3" to-layer="1339" to-port="1" />
		<edge from-layer="1330" from-port="3" to-layer="1341" to-port="1" />
		<edge from-layer="1331" from-port="2" to-layer="1333" to-port="0" />
		<edge from-layer="1332" from-port="0" to-layer="1333" to-port="1" />
		<edge from-layer="1333" from-port="2" to-layer="1334" to-port="1" />
		<edge from-layer="1334" from-port="2" to-layer="1340" to-port="0" />
		<edge from-layer="1335" from-port="0" to-layer="1336" to-port="1" />
		<edge from-layer="1336" from-port="2" to-layer="1337" to-port="0" />
		<edge from-layer="1337" from-port="1" to-layer="1338" to-port="1" />
		<edge from-layer="1338" from-port="2" to-layer="1339" to-port="0" />
		<edge from-layer="1339" from-port="2" to-layer="1340" to-port="1" />
		<edge from-layer="1340" from-port="2" to-layer="1342" to-port="0" />
		<edge from-layer="1341" from-port="2" to-layer="1342" to-port="1" />
		<edge from-layer="1342" from-port="2" to-layer="1343" to-port="0" />
		<edge from-layer="1343" from-port="2" to-layer="1344" to-port="0" />
		<edge from-layer="1344" from-port="2" to-layer="1352" to-port="0" />
		<edge from-layer="1345" from-port="0" to-layer="1348" to-port="0" />
		<edge from-layer="1346" from-port="1" to-layer="1348" to-port="1" />
		<edge from-layer="1347" from-port="0" to-layer="1348" to-port="2" />
		<edge from-layer="1348" from-port="3" to-layer="1349" to-port="1" />
		<edge from-layer="1348" from-port="3" to-layer="1359" to-port="1" />
		<edge from-layer="1348" from-port="3" to-layer="1357" to-port="1" />
		<edge from-layer="1349" from-port="2" to-layer="1351" to-port="0" />
		<edge from-layer="1350" from-port="0" to-layer="1351" to-port="1" />
		<edge from-layer="1351" from-port="2" to-layer="1352" to-port="1" />
		<edge from-layer="1352" from-port="2" to-layer="1358" to-port="0" />
		<edge from-layer="1353" from-port="0" to-layer="1354" to-port="1" />
		<edge from-layer="1354" from-port="2" to-layer="1355" to-port="0" />
		<edge from-layer="1355" from-port="1" to-layer="1356" to-port="1" />
		<edge from-layer="1356" from-port="2" to-layer="1357" to-port="0" />
		<edge from-layer="1357" from-port="2" to-layer="1358" to-port="1" />
		<edge from-layer="1358" from-port="2" to-layer="1360" to-port="0" />
		<edge from-layer="1359" from-port="2" to-layer="1360" to-port="1" />
		<edge from-layer="1360" from-port="2" to-layer="1361" to-port="0" />
		<edge from-layer="1361" from-port="1" to-layer="1365" to-port="0" />
		<edge from-layer="1361" from-port="1" to-layer="1362" to-port="0" />
		<edge from-layer="1362" from-port="1" to-layer="1363" to-port="0" />
		<edge from-layer="1362" from-port="1" to-layer="1365" to-port="1" />
		<edge from-layer="1363" from-port="1" to-layer="1364" to-port="0" />
		<edge from-layer="1363" from-port="1" to-layer="1365" to-port="2" />
		<edge from-layer="1364" from-port="1" to-layer="1365" to-port="3" />
		<edge from-layer="1365" from-port="4" to-layer="1366" to-port="0" />
		<edge from-layer="1366" from-port="2" to-layer="1374" to-port="0" />
		<edge from-layer="1367" from-port="0" to-layer="1370" to-port="0" />
		<edge from-layer="1368" from-port="1" to-layer="1370" to-port="1" />
		<edge from-layer="1369" from-port="0" to-layer="1370" to-port="2" />
		<edge from-layer="1370" from-port="3" to-layer="1381" to-port="1" />
		<edge from-layer="1370" from-port="3" to-layer="1371" to-port="1" />
		<edge from-layer="1370" from-port="3" to-layer="1379" to-port="1" />
		<edge from-layer="1371" from-port="2" to-layer="1373" to-port="0" />
		<edge from-layer="1372" from-port="0" to-layer="1373" to-port="1" />
		<edge from-layer="1373" from-port="2" to-layer="1374" to-port="1" />
		<edge from-layer="1374" from-port="2" to-layer="1380" to-port="0" />
		<edge from-layer="1375" from-port="0" to-layer="1376" to-port="1" />
		<edge from-layer="1376" from-port="2" to-layer="1377" to-port="0" />
		<edge from-layer="1377" from-port="1" to-layer="1378" to-port="1" />
		<edge from-layer="1378" from-port="2" to-layer="1379" to-port="0" />
		<edge from-layer="1379" from-port="2" to-layer="1380" to-port="1" />
		<edge from-layer="1380" from-port="2" to-layer="1382" to-port="0" />
		<edge from-layer="1381" from-port="2" to-layer="1382" to-port="1" />
		<edge from-layer="1382" from-port="2" to-layer="1383" to-port="0" />
		<edge from-layer="1383" from-port="1" to-layer="1386" to-port="0" />
		<edge from-layer="1383" from-port="1" to-layer="1634" to-port="0" />
		<edge from-layer="1384" from-port="0" to-layer="1386" to-port="1" />
		<edge from-layer="1385" from-port="0" to-layer="1386" to-port="2" />
		<edge from-layer="1386" from-port="3" to-layer="1387" to-port="1" />
		<edge from-layer="1387" from-port="2" to-layer="1421" to-port="0" />
		<edge from-layer="1387" from-port="2" to-layer="1402" to-port="0" />
		<edge from-layer="1388" from-port="0" to-layer="1393" to-port="1" />
		<edge from-layer="1388" from-port="0" to-layer="1400" to-port="0" />
		<edge from-layer="1389" from-port="1" to-layer="1399" to-port="0" />
		<edge from-layer="1389" from-port="1" to-layer="1392" to-port="0" />
		<edge from-layer="1390" from-port="0" to-layer="1392" to-port="1" />
		<edge from-layer="1391" from-port="0" to-layer="1392" to-port="2" />
		<edge from-layer="1392" from-port="3" to-layer="1393" to-port="0" />
		<edge from-layer="1393" from-port="2" to-layer="1400" to-port="1" />
		<edge from-layer="1394" from-port="0" to-layer="1400" to-port="2" />
		<edge from-layer="1395" from-port="0" to-layer="1399" to-port="1" />
		<edge from-layer="1396" from-port="0" to-layer="1399" to-port="2" />
		<edge from-layer="1397" from-port="0" to-layer="1399" to-port="3" />
		<edge from-layer="1398" from-port="0" to-layer="1399" to-port="4" />
		<edge from-layer="1399" from-port="5" to-layer="1400" to-port="3" />
		<edge from-layer="1400" from-port="4" to-layer="1401" to-port="1" />
		<edge from-layer="1401" from-port="2" to-layer="1402" to-port="1" />
		<edge from-layer="1402" from-port="2" to-layer="1403" to-port="0" />
		<edge from-layer="1403" from-port="2" to-layer="1411" to-port="0" />
		<edge from-layer="1404" from-port="0" to-layer="1407" to-port="0" />
		<edge from-layer="1405" from-port="1" to-layer="1407" to-port="1" />
		<edge from-layer="1406" from-port="0" to-layer="1407" to-port="2" />
		<edge from-layer="1407" from-port="3" to-layer="1418" to-port="1" />
		<edge from-layer="1407" from-port="3" to-layer="1408" to-port="1" />
		<edge from-layer="1407" from-port="3" to-layer="1416" to-port="1" />
		<edge from-layer="1408" from-port="2" to-layer="1410" to-port="0" />
		<edge from-layer="1409" from-port="0" to-layer="1410" to-port="1" />
		<edge from-layer="1410" from-port="2" to-layer="1411" to-port="1" />
		<edge from-layer="1411" from-port="2" to-layer="1417" to-port="0" />
		<edge from-layer="1412" from-port="0" to-layer="1413" to-port="1" />
		<edge from-layer="1413" from-port="2" to-layer="1414" to-port="0" />
		<edge from-layer="1414" from-port="1" to-layer="1415" to-port="1" />
		<edge from-layer="1415" from-port="2" to-layer="1416" to-port="0" />
		<edge from-layer="1416" from-port="2" to-layer="1417" to-port="1" />
		<edge from-layer="1417" from-port="2" to-layer="1419" to-port="0" />
		<edge from-layer="1418" from-port="2" to-layer="1419" to-port="1" />
		<edge from-layer="1419" from-port="2" to-layer="1420" to-port="0" />
		<edge from-layer="1420" from-port="1" to-layer="1421" to-port="1" />
		<edge from-layer="1421" from-port="2" to-layer="1424" to-port="0" />
		<edge from-layer="1421" from-port="2" to-layer="1537" to-port="0" />
		<edge from-layer="1422" from-port="0" to-layer="1424" to-port="1" />
		<edge from-layer="1423" from-port="0" to-layer="1424" to-port="2" />
		<edge from-layer="1424" from-port="3" to-layer="1425" to-port="1" />
		<edge from-layer="1425" from-port="2" to-layer="1459" to-port="0" />
		<edge from-layer="1425" from-port="2" to-layer="1440" to-port="0" />
		<edge from-layer="1426" from-port="0" to-layer="1431" to-port="1" />
		<edge from-layer="1426" from-port="0" to-layer="1438" to-port="0" />
		<edge from-layer="1427" from-port="1" to-layer="1430" to-port="0" />
		<edge from-layer="1427" from-port="1" to-layer="1437" to-port="0" />
		<edge from-layer="1428" from-port="0" to-layer="1430" to-port="1" />
		<edge from-layer="1429" from-port="0" to-layer="1430" to-port="2" />
		<edge from-layer="1430" from-port="3" to-layer="1431" to-port="0" />
		<edge from-layer="1431" from-port="2" to-layer="1438" to-port="1" />
		<edge from-layer="1432" from-port="0" to-layer="1438" to-port="2" />
		<edge from-layer="1433" from-port="0" to-layer="1437" to-port="1" />
		<edge from-layer="1434" from-port="0" to-layer="1437" to-port="2" />
		<edge from-layer="1435" from-port="0" to-layer="1437" to-port="3" />
		<edge from-layer="1436" from-port="0" to-layer="1437" to-port="4" />
		<edge from-layer="1437" from-port="5" to-layer="1438" to-port="3" />
		<edge from-layer="1438" from-port="4" to-layer="1439" to-port="1" />
		<edge from-layer="1439" from-port="2" to-layer="1440" to-port="1" />
		<edge from-layer="1440" from-port="2" to-layer="1441" to-port="0" />
		<edge from-layer="1441" from-port="2" to-layer="1449" to-port="0" />
		<edge from-layer="1442" from-port="0" to-layer="1445" to-port="0" />
		<edge from-layer="1443" from-port="1" to-layer="1445" to-port="1" />
		<edge from-layer="1444" from-port="0" to-layer="1445" to-port="2" />
		<edge from-layer="1445" from-port="3" to-layer="1456" to-port="1" />
		<edge from-layer="1445" from-port="3" to-layer="1446" to-port="1" />
		<edge from-layer="1445" from-port="3" to-layer="1454" to-port="1" />
		<edge from-layer="1446" from-port="2" to-layer="1448" to-port="0" />
		<edge from-layer="1447" from-port="0" to-layer="1448" to-port="1" />
		<edge from-layer="1448" from-port="2" to-layer="1449" to-port="1" />
		<edge from-layer="1449" from-port="2" to-layer="1455" to-port="0" />
		<edge from-layer="1450" from-port="0" to-layer="1451" to-port="1" />
		<edge from-layer="1451" from-port="2" to-layer="1452" to-port="0" />
		<edge from-layer="1452" from-port="1" to-layer="1453" to-port="1" />
		<edge from-layer="1453" from-port="2" to-layer="1454" to-port="0" />
		<edge from-layer="1454" from-port="2" to-layer="1455" to-port="1" />
		<edge from-layer="1455" from-port="2" to-layer="1457" to-port="0" />
		<edge from-layer="1456" from-port="2" to-layer="1457" to-port="1" />
		<edge from-layer="1457" from-port="2" to-layer="1458" to-port="0" />
		<edge from-layer="1458" from-port="1" to-layer="1459" to-port="1" />
		<edge from-layer="1459" from-port="2" to-layer="1474" to-port="0" />
		<edge from-layer="1459" from-port="2" to-layer="1518" to-port="0" />
		<edge from-layer="1459" from-port="2" to-layer="1701" to-port="0" />
		<edge from-layer="1460" from-port="0" to-layer="1472" to-port="0" />
		<edge from-layer="1460" from-port="0" to-layer="1465" to-port="1" />
		<edge from-layer="1461" from-port="1" to-layer="1464" to-port="0" />
		<edge from-layer="1461" from-port="1" to-layer="1471" to-port="0" />
		<edge from-layer="1462" from-port="0" to-layer="1464" to-port="1" />
		<edge from-layer="1463" from-port="0" to-layer="1464" to-port="2" />
		<edge from-layer="1464" from-port="3" to-layer="1465" to-port="0" />
		<edge from-layer="1465" from-port="2" to-layer="1472" to-port="1" />
		<edge from-layer="1466" from-port="0" to-layer="1472" to-port="2" />
		<edge from-layer="1467" from-port="0" to-layer="1471" to-port="1" />
		<edge from-layer="1468" from-port="0" to-layer="1471" to-port="2" />
		<edge from-layer="1469" from-port="0" to-layer="1471" to-port="3" />
		<edge from-layer="1470" from-port="0" to-layer="1471" to-port="4" />
		<edge from-layer="1471" from-port="5" to-layer="1472" to-port="3" />
		<edge from-layer="1472" from-port="4" to-layer="1473" to-port="1" />
		<edge from-layer="1473" from-port="2" to-layer="1474" to-port="1" />
		<edge from-layer="1474" from-port="2" to-layer="1475" to-port="0" />
		<edge from-layer="1475" from-port="2" to-layer="1483" to-port="0" />
		<edge from-layer="1476" from-port="0" to-layer="1479" to-port="0" />
		<edge from-layer="1477" from-port="1" to-layer="1479" to-port="1" />
		<edge from-layer="1478" from-port="0" to-layer="1479" to-port="2" />
		<edge from-layer="1479" from-port="3" to-layer="1488" to-port="1" />
		<edge from-layer="1479" from-port="3" to-layer="1490" to-port="1" />
		<edge from-layer="1479" from-port="3" to-layer="1480" to-port="1" />
		<edge from-layer="1480" from-port="2" to-layer="1482" to-port="0" />
		<edge from-layer="1481" from-port="0" to-layer="1482" to-port="1" />
		<edge from-layer="1482" from-port="2" to-layer="1483" to-port="1" />
		<edge from-layer="1483" from-port="2" to-layer="1489" to-port="0" />
		<edge from-layer="1484" from-port="0" to-layer="1485" to-port="1" />
		<edge from-layer="1485" from-port="2" to-layer="1486" to-port="0" />
		<edge from-layer="1486" from-port="1" to-layer="1487" to-port="1" />
		<edge from-layer="1487" from-port="2" to-layer="1488" to-port="0" />
		<edge from-layer="1488" from-port="2" to-layer="1489" to-port="1" />
		<edge from-layer="1489" from-port="2" to-layer="1491" to-port="0" />
		<edge from-layer="1490" from-port="2" to-layer="1491" to-port="1" />
		<edge from-layer="1491" from-port="2" to-layer="1492" to-port="0" />
		<edge from-layer="1492" from-port="1" to-layer="1737" to-port="0" />
		<edge from-layer="1492" from-port="1" to-layer="1493" to-port="0" />
		<edge from-layer="1493" from-port="2" to-layer="1499" to-port="0" />
		<edge from-layer="1494" from-port="0" to-layer="1497" to-port="0" />
		<edge from-layer="1495" from-port="1" to-layer="1497" to-port="1" />
		<edge from-layer="1496" from-port="0" to-layer="1497" to-port="2" />
		<edge from-layer="1497" from-port="3" to-layer="1498" to-port="1" />
		<edge from-layer="1498" from-port="2" to-layer="1499" to-port="1" />
		<edge from-layer="1499" from-port="2" to-layer="1501" to-port="0" />
		<edge from-layer="1500" from-port="0" to-layer="1501" to-port="1" />
		<edge from-layer="1501" from-port="2" to-layer="1503" to-port="0" />
		<edge from-layer="1502" from-port="0" to-layer="1503" to-port="1" />
		<edge from-layer="1503" from-port="2" to-layer="1698" to-port="0" />
		<edge from-layer="1504" from-port="0" to-layer="1509" to-port="1" />
		<edge from-layer="1504" from-port="0" to-layer="1516" to-port="0" />
		<edge from-layer="1505" from-port="1" to-layer="1508" to-port="0" />
		<edge from-layer="1505" from-port="1" to-layer="1515" to-port="0" />
		<edge from-layer="1506" from-port="0" to-layer="1508" to-port="1" />
		<edge from-layer="1507" from-port="0" to-layer="1508" to-port="2" />
		<edge from-layer="1508" from-port="3" to-layer="1509" to-port="0" />
		<edge from-layer="1509" from-port="2" to-layer="1516" to-port="1" />
		<edge from-layer="1510" from-port="0" to-layer="1516" to-port="2" />
		<edge from-layer="1511" from-port="0" to-layer="1515" to-port="1" />
		<edge from-layer="1512" from-port="0" to-layer="1515" to-port="2" />
		<edge from-layer="1513" from-port="0" to-layer="1515" to-port="3" />
		<edge from-layer="1514" from-port="0" to-layer="1515" to-port="4" />
		<edge from-layer="1515" from-port="5" to-layer="1516" to-port="3" />
		<edge from-layer="1516" from-port="4" to-layer="1517" to-port="1" />
		<edge from-layer="1517" from-port="2" to-layer="1518" to-port="1" />
		<edge from-layer="1518" from-port="2" to-layer="1519" to-port="0" />
		<edge from-layer="1519" from-port="2" to-layer="1527" to-port="0" />
		<edge from-layer="1520" from-port="0" to-layer="1523" to-port="0" />
		<edge from-layer="1521" from-port="1" to-layer="1523" to-port="1" />
		<edge from-layer="1522" from-port="0" to-layer="1523" to-port="2" />
		<edge from-layer="1523" from-port="3" to-layer="1524" to-port="1" />
		<edge from-layer="1523" from-port="3" to-layer="1532" to-port="1" />
		<edge from-layer="1523" from-port="3" to-layer="1534" to-port="1" />
		<edge from-layer="1524" from-port="2" to-layer="1526" to-port="0" />
		<edge from-layer="1525" from-port="0" to-layer="1526" to-port="1" />
		<edge from-layer="1526" from-port="2" to-layer="1527" to-port="1" />
		<edge from-layer="1527" from-port="2" to-layer="1533" to-port="0" />
		<edge from-layer="1528" from-port="0" to-layer="1529" to-port="1" />
		<edge from-layer="1529" from-port="2" to-layer="1530" to-port="0" />
		<edge from-layer="1530" from-port="1" to-layer="1531" to-port="1" />
		<edge from-layer="1531" from-port="2" to-layer="1532" to-port="0" />
		<edge from-layer="1532" from-port="2" to-layer="1533" to-port="1" />
		<edge from-layer="1533" from-port="2" to-layer="1535" to-port="0" />
		<edge from-layer="1534" from-port="2" to-layer="1535" to-port="1" />
		<edge from-layer="1535" from-port="2" to-layer="1536" to-port="0" />
		<edge from-layer="1536" from-port="1" to-layer="1537" to-port="1" />
		<edge from-layer="1537" from-port="2" to-layer="1552" to-port="0" />
		<edge from-layer="1537" from-port="2" to-layer="1571" to-port="0" />
		<edge from-layer="1538" from-port="0" to-layer="1550" to-port="0" />
		<edge from-layer="1538" from-port="0" to-layer="1543" to-port="1" />
		<edge from-layer="1539" from-port="1" to-layer="1549" to-port="0" />
		<edge from-layer="1539" from-port="1" to-layer="1542" to-port="0" />
		<edge from-layer="1540" from-port="0" to-layer="1542" to-port="1" />
		<edge from-layer="1541" from-port="0" to-layer="1542" to-port="2" />
		<edge from-layer="1542" from-port="3" to-layer="1543" to-port="0" />
		<edge from-layer="1543" from-port="2" to-layer="1550" to-port="1" />
		<edge from-layer="1544" from-port="0" to-layer="1550" to-port="2" />
		<edge from-layer="1545" from-port="0" to-layer="1549" to-port="1" />
		<edge from-layer="1546" from-port="0" to-layer="1549" to-port="2" />
		<edge from-layer="1547" from-port="0" to-layer="1549" to-port="3" />
		<edge from-layer="1548" from-port="0" to-layer="1549" to-port="4" />
		<edge from-layer="1549" from-port="5" to-layer="1550" to-port="3" />
		<edge from-layer="1550" from-port="4" to-layer="1551" to-port="1" />
		<edge from-layer="1551" from-port="2" to-layer="1552" to-port="1" />
		<edge from-layer="1552" from-port="2" to-layer="1553" to-port="0" />
		<edge from-layer="1553" from-port="2" to-layer="1561" to-port="0" />
		<edge from-layer="1554" from-port="0" to-layer="1557" to-port="0" />
		<edge from-layer="1555" from-port="1" to-layer="1557" to-port="1" />
		<edge from-layer="1556" from-port="0" to-layer="1557" to-port="2" />
		<edge from-layer="1557" from-port="3" to-layer="1558" to-port="1" />
		<edge from-layer="1557" from-port="3" to-layer="1568" to-port="1" />
		<edge from-layer="1557" from-port="3" to-layer="1566" to-port="1" />
		<edge from-layer="1558" from-port="2" to-layer="1560" to-port="0" />
		<edge from-layer="1559" from-port="0" to-layer="1560" to-port="1" />
		<edge from-layer="1560" from-port="2" to-layer="1561" to-port="1" />
		<edge from-layer="1561" from-port="2" to-layer="1567" to-port="0" />
		<edge from-layer="1562" from-port="0" to-layer="1563" to-port="1" />
		<edge from-layer="1563" from-port="2" to-layer="1564" to-port="0" />
		<edge from-layer="1564" from-port="1" to-layer="1565" to-port="1" />
		<edge from-layer="1565" from-port="2" to-layer="1566" to-port="0" />
		<edge from-layer="1566" from-port="2" to-layer="1567" to-port="1" />
		<edge from-layer="1567" from-port="2" to-layer="1569" to-port="0" />
		<edge from-layer="1568" from-port="2" to-layer="1569" to-port="1" />
		<edge from-layer="1569" from-port="2" to-layer="1570" to-port="0" />
		<edge from-layer="1570" from-port="1" to-layer="1571" to-port="1" />
		<edge from-layer="1571" from-port="2" to-layer="1572" to-port="0" />
		<edge from-layer="1571" from-port="2" to-layer="1615" to-port="0" />
		<edge from-layer="1571" from-port="2" to-layer="1767" to-port="0" />
		<edge from-layer="1572" from-port="2" to-layer="1580" to-port="0" />
		<edge from-layer="1573" from-port="0" to-layer="1576" to-port="0" />
		<edge from-layer="1574" from-port="1" to-layer="1576" to-port="1" />
		<edge from-layer="1575" from-port="0" to-layer="1576" to-port="2" />
		<edge from-layer="1576" from-port="3" to-layer="1585" to-port="1" />
		<edge from-layer="1576" from-port="3" to-layer="1577" to-port="1" />
		<edge from-layer="1576" from-port="3" to-layer="1587" to-port="1" />
		<edge from-layer="1577" from-port="2" to-layer="1579" to-port="0" />
		<edge from-layer="1578" from-port="0" to-layer="1579" to-port="1" />
		<edge from-layer="1579" from-port="2" to-layer="1580" to-port="1" />
		<edge from-layer="1580" from-port="2" to-layer="1586" to-port="0" />
		<edge from-layer="1581" from-port="0" to-layer="1582" to-port="1" />
		<edge from-layer="1582" from-port="2" to-layer="1583" to-port="0" />
		<edge from-layer="1583" from-port="1" to-layer="1584" to-port="1" />
		<edge from-layer="1584" from-port="2" to-layer="1585" to-port="0" />
		<edge from-layer="1585" from-port="2" to-layer="1586" to-port="1" />
		<edge from-layer="1586" from-port="2" to-layer="1588" to-port="0" />
		<edge from-layer="1587" from-port="2" to-layer="1588" to-port="1" />
		<edge from-layer="1588" from-port="2" to-layer="1589" to-port="0" />
		<edge from-layer="1589" from-port="1" to-layer="1803" to-port="0" />
		<edge from-layer="1589" from-port="1" to-layer="1590" to-port="0" />
		<edge from-layer="1590" from-port="2" to-layer="1596" to-port="0" />
		<edge from-layer="1591" from-port="0" to-layer="1594" to-port="0" />
		<edge from-layer="1592" from-port="1" to-layer="1594" to-port="1" />
		<edge from-layer="1593" from-port="0" to-layer="1594" to-port="2" />
		<edge from-layer="1594" from-port="3" to-layer="1595" to-port="1" />
		<edge from-layer="1595" from-port="2" to-layer="1596" to-port="1" />
		<edge from-layer="1596" from-port="2" to-layer="1598" to-port="0" />
		<edge from-layer="1597" from-port="0" to-layer="1598" to-port="1" />
		<edge from-layer="1598" from-port="2" to-layer="1600" to-port="0" />
		<edge from-layer="1599" from-port="0" to-layer="1600" to-port="1" />
		<edge from-layer="1600" from-port="2" to-layer="1698" to-port="1" />
		<edge from-layer="1601" from-port="0" to-layer="1606" to-port="1" />
		<edge from-layer="1601" from-port="0" to-layer="1613" to-port="0" />
		<edge from-layer="1602" from-port="1" to-layer="1605" to-port="0" />
		<edge from-layer="1602" from-port="1" to-layer="1612" to-port="0" />
		<edge from-layer="1603" from-port="0" to-layer="1605" to-port="1" />
		<edge from-layer="1604" from-port="0" to-layer="1605" to-port="2" />
		<edge from-layer="1605" from-port="3" to-layer="1606" to-port="0" />
		<edge from-layer="1606" from-port="2" to-layer="1613" to-port="1" />
		<edge from-layer="1607" from-port="0" to-layer="1613" to-port="2" />
		<edge from-layer="1608" from-port="0" to-layer="1612" to-port="1" />
		<edge from-layer="1609" from-port="0" to-layer="1612" to-port="2" />
		<edge from-layer="1610" from-port="0" to-layer="1612" to-port="3" />
		<edge from-layer="1611" from-port="0" to-layer="1612" to-port="4" />
		<edge from-layer="1612" from-port="5" to-layer="1613" to-port="3" />
		<edge from-layer="1613" from-port="4" to-layer="1614" to-port="1" />
		<edge from-layer="1614" from-port="2" to-layer="1615" to-port="1" />
		<edge from-layer="1615" from-port="2" to-layer="1616" to-port="0" />
		<edge from-layer="1616" from-port="2" to-layer="1624" to-port="0" />
		<edge from-layer="1617" from-port="0" to-layer="1620" to-port="0" />
		<edge from-layer="1618" from-port="1" to-layer="1620" to-port="1" />
		<edge from-layer="1619" from-port="0" to-layer="1620" to-port="2" />
		<edge from-layer="1620" from-port="3" to-layer="1631" to-port="1" />
		<edge from-layer="1620" from-port="3" to-layer="1621" to-port="1" />
		<edge from-layer="1620" from-port="3" to-layer="1629" to-port="1" />
		<edge from-layer="1621" from-port="2" to-layer="1623" to-port="0" />
		<edge from-layer="1622" from-port="0" to-layer="1623" to-port="1" />
		<edge from-layer="1623" from-port="2" to-layer="1624" to-port="1" />
		<edge from-layer="1624" from-port="2" to-layer="1630" to-port="0" />
		<edge from-layer="1625" from-port="0" to-layer="1626" to-port="1" />
		<edge from-layer="1626" from-port="2" to-layer="1627" to-port="0" />
		<edge from-layer="1627" from-port="1" to-layer="1628" to-port="1" />
		<edge from-layer="1628" from-port="2" to-layer="1629" to-port="0" />
		<edge from-layer="1629" from-port="2" to-layer="1630" to-port="1" />
		<edge from-layer="1630" from-port="2" to-layer="1632" to-port="0" />
		<edge from-layer="1631" from-port="2" to-layer="1632" to-port="1" />
		<edge from-layer="1632" from-port="2" to-layer="1633" to-port="0" />
		<edge from-layer="1633" from-port="1" to-layer="1634" to-port="1" />
		<edge from-layer="1634" from-port="2" to-layer="1668" to-port="0" />
		<edge from-layer="1634" from-port="2" to-layer="1649" to-port="0" />
		<edge from-layer="1635" from-port="0" to-layer="1647" to-port="0" />
		<edge from-layer="1635" from-port="0" to-layer="1640" to-port="1" />
		<edge from-layer="1636" from-port="1" to-layer="1646" to-port="0" />
		<edge from-layer="1636" from-port="1" to-layer="1639" to-port="0" />
		<edge from-layer="1637" from-port="0" to-layer="1639" to-port="1" />
		<edge from-layer="1638" from-port="0" to-layer="1639" to-port="2" />
		<edge from-layer="1639" from-port="3" to-layer="1640" to-port="0" />
		<edge from-layer="1640" from-port="2" to-layer="1647" to-port="1" />
		<edge from-layer="1641" from-port="0" to-layer="1647" to-port="2" />
		<edge from-layer="1642" from-port="0" to-layer="1646" to-port="1" />
		<edge from-layer="1643" from-port="0" to-layer="1646" to-port="2" />
		<edge from-layer="1644" from-port="0" to-layer="1646" to-port="3" />
		<edge from-layer="1645" from-port="0" to-layer="1646" to-port="4" />
		<edge from-layer="1646" from-port="5" to-layer="1647" to-port="3" />
		<edge from-layer="1647" from-port="4" to-layer="1648" to-port="1" />
		<edge from-layer="1648" from-port="2" to-layer="1649" to-port="1" />
		<edge from-layer="1649" from-port="2" to-layer="1650" to-port="0" />
		<edge from-layer="1650" from-port="2" to-layer="1658" to-port="0" />
		<edge from-layer="1651" from-port="0" to-layer="1654" to-port="0" />
		<edge from-layer="1652" from-port="1" to-layer="1654" to-port="1" />
		<edge from-layer="1653" from-port="0" to-layer="1654" to-port="2" />
		<edge from-layer="1654" from-port="3" to-layer="1663" to-port="1" />
		<edge from-layer="1654" from-port="3" to-layer="1665" to-port="1" />
		<edge from-layer="1654" from-port="3" to-layer="1655" to-port="1" />
		<edge from-layer="1655" from-port="2" to-layer="1657" to-port="0" />
		<edge from-layer="1656" from-port="0" to-layer="1657" to-port="1" />
		<edge from-layer="1657" from-port="2" to-layer="1658" to-port="1" />
		<edge from-layer="1658" from-port="2" to-layer="1664" to-port="0" />
		<edge from-layer="1659" from-port="0" to-layer="1660" to-port="1" />
		<edge from-layer="1660" from-port="2" to-layer="1661" to-port="0" />
		<edge from-layer="1661" from-port="1" to-layer="1662" to-port="1" />
		<edge from-layer="1662" from-port="2" to-layer="1663" to-port="0" />
		<edge from-layer="1663" from-port="2" to-layer="1664" to-port="1" />
		<edge from-layer="1664" from-port="2" to-layer="1666" to-port="0" />
		<edge from-layer="1665" from-port="2" to-layer="1666" to-port="1" />
		<edge from-layer="1666" from-port="2" to-layer="1667" to-port="0" />
		<edge from-layer="1667" from-port="1" to-layer="1668" to-port="1" />
		<edge from-layer="1668" from-port="2" to-layer="1833" to-port="0" />
		<edge from-layer="1668" from-port="2" to-layer="1669" to-port="0" />
		<edge from-layer="1669" from-port="2" to-layer="1677" to-port="0" />
		<edge from-layer="1670" from-port="0" to-layer="1673" to-port="0" />
		<edge from-layer="1671" from-port="1" to-layer="1673" to-port="1" />
		<edge from-layer="1672" from-port="0" to-layer="1673" to-port="2" />
		<edge from-layer="1673" from-port="3" to-layer="1674" to-port="1" />
		<edge from-layer="1673" from-port="3" to-layer="1682" to-port="1" />
		<edge from-layer="1673" from-port="3" to-layer="1684" to-port="1" />
		<edge from-layer="1674" from-port="2" to-layer="1676" to-port="0" />
		<edge from-layer="1675" from-port="0" to-layer="1676" to-port="1" />
		<edge from-layer="1676" from-port="2" to-layer="1677" to-port="1" />
		<edge from-layer="1677" from-port="2" to-layer="1683" to-port="0" />
		<edge from-layer="1678" from-port="0" to-layer="1679" to-port="1" />
		<edge from-layer="1679" from-port="2" to-layer="1680" to-port="0" />
		<edge from-layer="1680" from-port="1" to-layer="1681" to-port="1" />
		<edge from-layer="1681" from-port="2" to-layer="1682" to-port="0" />
		<edge from-layer="1682" from-port="2" to-layer="1683" to-port="1" />
		<edge from-layer="1683" from-port="2" to-layer="1685" to-port="0" />
		<edge from-layer="1684" from-port="2" to-layer="1685" to-port="1" />
		<edge from-layer="1685" from-port="2" to-layer="1686" to-port="0" />
		<edge from-layer="1686" from-port="1" to-layer="1869" to-port="0" />
		<edge from-layer="1686" from-port="1" to-layer="1687" to-port="0" />
		<edge from-layer="1687" from-port="2" to-layer="1693" to-port="0" />
		<edge from-layer="1688" from-port="0" to-layer="1691" to-port="0" />
		<edge from-layer="1689" from-port="1" to-layer="1691" to-port="1" />
		<edge from-layer="1690" from-port="0" to-layer="1691" to-port="2" />
		<edge from-layer="1691" from-port="3" to-layer="1692" to-port="1" />
		<edge from-layer="1692" from-port="2" to-layer="1693" to-port="1" />
		<edge from-layer="1693" from-port="2" to-layer="1695" to-port="0" />
		<edge from-layer="1694" from-port="0" to-layer="1695" to-port="1" />
		<edge from-layer="1695" from-port="2" to-layer="1697" to-port="0" />
		<edge from-layer="1696" from-port="0" to-layer="1697" to-port="1" />
		<edge from-layer="1697" from-port="2" to-layer="1698" to-port="2" />
		<edge from-layer="1698" from-port="3" to-layer="1699" to-port="0" />
		<edge from-layer="1699" from-port="1" to-layer="1900" to-port="0" />
		<edge from-layer="1700" from-port="0" to-layer="1706" to-port="0" />
		<edge from-layer="1701" from-port="1" to-layer="1711" to-port="0" />
		<edge from-layer="1701" from-port="1" to-layer="1704" to-port="0" />
		<edge from-layer="1702" from-port="0" to-layer="1704" to-port="1" />
		<edge from-layer="1703" from-port="0" to-layer="1704" to-port="2" />
		<edge from-layer="1704" from-port="3" to-layer="1716" to-port="0" />
		<edge from-layer="1704" from-port="3" to-layer="1706" to-port="1" />
		<edge from-layer="1705" from-port="0" to-layer="1706" to-port="2" />
		<edge from-layer="1706" from-port="3" to-layer="1708" to-port="0" />
		<edge from-layer="1707" from-port="0" to-layer="1708" to-port="1" />
		<edge from-layer="1708" from-port="2" to-layer="1719" to-port="0" />
		<edge from-layer="1709" from-port="0" to-layer="1711" to-port="1" />
		<edge from-layer="1710" from-port="0" to-layer="1711" to-port="2" />
		<edge from-layer="1711" from-port="3" to-layer="1724" to-port="1" />
		<edge from-layer="1711" from-port="3" to-layer="1713" to-port="0" />
		<edge from-layer="1712" from-port="0" to-layer="1713" to-port="1" />
		<edge from-layer="1713" from-port="2" to-layer="1714" to-port="0" />
		<edge from-layer="1714" from-port="1" to-layer="1718" to-port="0" />
		<edge from-layer="1715" from-port="0" to-layer="1716" to-port="1" />
		<edge from-layer="1716" from-port="2" to-layer="1717" to-port="0" />
		<edge from-layer="1717" from-port="1" to-layer="1718" to-port="1" />
		<edge from-layer="1718" from-port="2" to-layer="1727" to-port="1" />
		<edge from-layer="1718" from-port="2" to-layer="1719" to-port="1" />
		<edge from-layer="1719" from-port="2" to-layer="1721" to-port="0" />
		<edge from-layer="1720" from-port="0" to-layer="1721" to-port="1" />
		<edge from-layer="1720" from-port="0" to-layer="1728" to-port="1" />
		<edge from-layer="1721" from-port="2" to-layer="1729" to-port="0" />
		<edge from-layer="1722" from-port="0" to-layer="1724" to-port="0" />
		<edge from-layer="1723" from-port="0" to-layer="1724" to-port="2" />
		<edge from-layer="1724" from-port="3" to-layer="1726" to-port="0" />
		<edge from-layer="1725" from-port="0" to-layer="1726" to-port="1" />
		<edge from-layer="1726" from-port="2" to-layer="1727" to-port="0" />
		<edge from-layer="1727" from-port="2" to-layer="1728" to-port="0" />
		<edge from-layer="1728" from-port="2" to-layer="1729" to-port="1" />
		<edge from-layer="1729" from-port="2" to-layer="1731" to-port="0" />
		<edge from-layer="1730" from-port="0" to-layer="1731" to-port="1" />
		<edge from-layer="1731" from-port="2" to-layer="1732" to-port="0" />
		<edge from-layer="1732" from-port="1" to-layer="1734" to-port="0" />
		<edge from-layer="1733" from-port="0" to-layer="1734" to-port="1" />
		<edge from-layer="1734" from-port="2" to-layer="1736" to-port="0" />
		<edge from-layer="1735" from-port="0" to-layer="1736" to-port="1" />
		<edge from-layer="1736" from-port="2" to-layer="1758" to-port="0" />
		<edge from-layer="1736" from-port="2" to-layer="1764" to-port="0" />
		<edge from-layer="1737" from-port="2" to-layer="1743" to-port="0" />
		<edge from-layer="1738" from-port="0" to-layer="1741" to-port="0" />
		<edge from-layer="1739" from-port="1" to-layer="1741" to-port="1" />
		<edge from-layer="1740" from-port="0" to-layer="1741" to-port="2" />
		<edge from-layer="1741" from-port="3" to-layer="1742" to-port="1" />
		<edge from-layer="1742" from-port="2" to-layer="1743" to-port="1" />
		<edge from-layer="1743" from-port="2" to-layer="1745" to-port="0" />
		<edge from-layer="1744" from-port="0" to-layer="1745" to-port="1" />
		<edge from-layer="1745" from-port="2" to-layer="1747" to-port="0" />
		<edge from-layer="1746" from-port="0" to-layer="1747" to-port="1" />
		<edge from-layer="1747" from-port="2" to-layer="1749" to-port="0" />
		<edge from-layer="1748" from-port="0" to-layer="1749" to-port="1" />
		<edge from-layer="1749" from-port="2" to-layer="1750" to-port="0" />
		<edge from-layer="1750" from-port="1" to-layer="1752" to-port="0" />
		<edge from-layer="1751" from-port="0" to-layer="1752" to-port="1" />
		<edge from-layer="1752" from-port="2" to-layer="1763" to-port="0" />
		<edge from-layer="1752" from-port="2" to-layer="1757" to-port="0" />
		<edge from-layer="1753" from-port="0" to-layer="1757" to-port="1" />
		<edge from-layer="1754" from-port="0" to-layer="1757" to-port="2" />
		<edge from-layer="1755" from-port="0" to-layer="1757" to-port="3" />
		<edge from-layer="1756" from-port="0" to-layer="1757" to-port="4" />
		<edge from-layer="1757" from-port="5" to-layer="1758" to-port="1" />
		<edge from-layer="1758" from-port="2" to-layer="1765" to-port="0" />
		<edge from-layer="1759" from-port="0" to-layer="1763" to-port="1" />
		<edge from-layer="1760" from-port="0" to-layer="1763" to-port="2" />
		<edge from-layer="1761" from-port="0" to-layer="1763" to-port="3" />
		<edge from-layer="1762" from-port="0" to-layer="1763" to-port="4" />
		<edge from-layer="1763" from-port="5" to-layer="1764" to-port="1" />
		<edge from-layer="1764" from-port="2" to-layer="1765" to-port="1" />
		<edge from-layer="1765" from-port="2" to-layer="1898" to-port="0" />
		<edge from-layer="1766" from-port="0" to-layer="1772" to-port="0" />
		<edge from-layer="1767" from-port="1" to-layer="1777" to-port="0" />
		<edge from-layer="1767" from-port="1" to-layer="1770" to-port="0" />
		<edge from-layer="1768" from-port="0" to-layer="1770" to-port="1" />
		<edge from-layer="1769" from-port="0" to-layer="1770" to-port="2" />
		<edge from-layer="1770" from-port="3" to-layer="1782" to-port="0" />
		<edge from-layer="1770" from-port="3" to-layer="1772" to-port="1" />
		<edge from-layer="1771" from-port="0" to-layer="1772" to-port="2" />
		<edge from-layer="1772" from-port="3" to-layer="1774" to-port="0" />
		<edge from-layer="1773" from-port="0" to-layer="1774" to-port="1" />
		<edge from-layer="1774" from-port="2" to-layer="1785" to-port="0" />
		<edge from-layer="1775" from-port="0" to-layer="1777" to-port="1" />
		<edge from-layer="1776" from-port="0" to-layer="1777" to-port="2" />
		<edge from-layer="1777" from-port="3" to-layer="1790" to-port="1" />
		<edge from-layer="1777" from-port="3" to-layer="1779" to-port="0" />
		<edge from-layer="1778" from-port="0" to-layer="1779" to-port="1" />
		<edge from-layer="1779" from-port="2" to-layer="1780" to-port="0" />
		<edge from-layer="1780" from-port="1" to-layer="1784" to-port="0" />
		<edge from-layer="1781" from-port="0" to-layer="1782" to-port="1" />
		<edge from-layer="1782" from-port="2" to-layer="1783" to-port="0" />
		<edge from-layer="1783" from-port="1" to-layer="1784" to-port="1" />
		<edge from-layer="1784" from-port="2" to-layer="1785" to-port="1" />
		<edge from-layer="1784" from-port="2" to-layer="1793" to-port="1" />
		<edge from-layer="1785" from-port="2" to-layer="1787" to-port="0" />
		<edge from-layer="1786" from-port="0" to-layer="1787" to-port="1" />
		<edge from-layer="1786" from-port="0" to-layer="1794" to-port="1" />
		<edge from-layer="1787" from-port="2" to-layer="1795" to-port="0" />
		<edge from-layer="1788" from-port="0" to-layer="1790" to-port="0" />
		<edge from-layer="1789" from-port="0" to-layer="1790" to-port="2" />
		<edge from-layer="1790" from-port="3" to-layer="1792" to-port="0" />
		<edge from-layer="1791" from-port="0" to-layer="1792" to-port="1" />
		<edge from-layer="1792" from-port="2" to-layer="1793" to-port="0" />
		<edge from-layer="1793" from-port="2" to-layer="1794" to-port="0" />
		<edge from-layer="1794" from-port="2" to-layer="1795" to-port="1" />
		<edge from-layer="1795" from-port="2" to-layer="1797" to-port="0" />
		<edge from-layer="1796" from-port="0" to-layer="1797" to-port="1" />
		<edge from-layer="1797" from-port="2" to-layer="1798" to-port="0" />
		<edge from-layer="1798" from-port="1" to-layer="1800" to-port="0" />
		<edge from-layer="1799" from-port="0" to-layer="1800" to-port="1" />
		<edge from-layer="1800" from-port="2" to-layer="1802" to-port="0" />
		<edge from-layer="1801" from-port="0" to-layer="1802" to-port="1" />
		<edge from-layer="1802" from-port="2" to-layer="1830" to-port="0" />
		<edge from-layer="1802" from-port="2" to-layer="1824" to-port="0" />
		<edge from-layer="1803" from-port="2" to-layer="1809" to-port="0" />
		<edge from-layer="1804" from-port="0" to-layer="1807" to-port="0" />
		<edge from-layer="1805" from-port="1" to-layer="1807" to-port="1" />
		<edge from-layer="1806" from-port="0" to-layer="1807" to-port="2" />
		<edge from-layer="1807" from-port="3" to-layer="1808" to-port="1" />
		<edge from-layer="1808" from-port="2" to-layer="1809" to-port="1" />
		<edge from-layer="1809" from-port="2" to-layer="1811" to-port="0" />
		<edge from-layer="1810" from-port="0" to-layer="1811" to-port="1" />
		<edge from-layer="1811" from-port="2" to-layer="1813" to-port="0" />
		<edge from-layer="1812" from-port="0" to-layer="1813" to-port="1" />
		<edge from-layer="1813" from-port="2" to-layer="1815" to-port="0" />
		<edge from-layer="1814" from-port="0" to-layer="1815" to-port="1" />
		<edge from-layer="1815" from-port="2" to-layer="1816" to-port="0" />
		<edge from-layer="1816" from-port="1" to-layer="1818" to-port="0" />
		<edge from-layer="1817" from-port="0" to-layer="1818" to-port="1" />
		<edge from-layer="1818" from-port="2" to-layer="1829" to-port="0" />
		<edge from-layer="1818" from-port="2" to-layer="1823" to-port="0" />
		<edge from-layer="1819" from-port="0" to-layer="1823" to-port="1" />
		<edge from-layer="1820" from-port="0" to-layer="1823" to-port="2" />
		<edge from-layer="1821" from-port="0" to-layer="1823" to-port="3" />
		<edge from-layer="1822" from-port="0" to-layer="1823" to-port="4" />
		<edge from-layer="1823" from-port="5" to-layer="1824" to-port="1" />
		<edge from-layer="1824" from-port="2" to-layer="1831" to-port="0" />
		<edge from-layer="1825" from-port="0" to-layer="1829" to-port="1" />
		<edge from-layer="1826" from-port="0" to-layer="1829" to-port="2" />
		<edge from-layer="1827" from-port="0" to-layer="1829" to-port="3" />
		<edge from-layer="1828" from-port="0" to-layer="1829" to-port="4" />
		<edge from-layer="1829" from-port="5" to-layer="1830" to-port="1" />
		<edge from-layer="1830" from-port="2" to-layer="1831" to-port="1" />
		<edge from-layer="1831" from-port="2" to-layer="1898" to-port="1" />
		<edge from-layer="1832" from-port="0" to-layer="1838" to-port="0" />
		<edge from-layer="1833" from-port="1" to-layer="1836" to-port="0" />
		<edge from-layer="1833" from-port="1" to-layer="1843" to-port="0" />
		<edge from-layer="1834" from-port="0" to-layer="1836" to-port="1" />
		<edge from-layer="1835" from-port="0" to-layer="1836" to-port="2" />
		<edge from-layer="1836" from-port="3" to-layer="1838" to-port="1" />
		<edge from-layer="1836" from-port="3" to-layer="1848" to-port="0" />
		<edge from-layer="1837" from-port="0" to-layer="1838" to-port="2" />
		<edge from-layer="1838" from-port="3" to-layer="1840" to-port="0" />
		<edge from-layer="1839" from-port="0" to-layer="1840" to-port="1" />
		<edge from-layer="1840" from-port="2" to-layer="1851" to-port="0" />
		<edge from-layer="1841" from-port="0" to-layer="1843" to-port="1" />
		<edge from-layer="1842" from-port="0" to-layer="1843" to-port="2" />
		<edge from-layer="1843" from-port="3" to-layer="1845" to-port="0" />
		<edge from-layer="1843" from-port="3" to-layer="1856" to-port="1" />
		<edge from-layer="1844" from-port="0" to-layer="1845" to-port="1" />
		<edge from-layer="1845" from-port="2" to-layer="1846" to-port="0" />
		<edge from-layer="1846" from-port="1" to-layer="1850" to-port="0" />
		<edge from-layer="1847" from-port="0" to-layer="1848" to-port="1" />
		<edge from-layer="1848" from-port="2" to-layer="1849" to-port="0" />
		<edge from-layer="1849" from-port="1" to-layer="1850" to-port="1" />
		<edge from-layer="1850" from-port="2" to-layer="1851" to-port="1" />
		<edge from-layer="1850" from-port="2" to-layer="1859" to-port="1" />
		<edge from-layer="1851" from-port="2" to-layer="1853" to-port="0" />
		<edge from-layer="1852" from-port="0" to-layer="1860" to-port="1" />
		<edge from-layer="1852" from-port="0" to-layer="1853" to-port="1" />
		<edge from-layer="1853" from-port="2" to-layer="1861" to-port="0" />
		<edge from-layer="1854" from-port="0" to-layer="1856" to-port="0" />
		<edge from-layer="1855" from-port="0" to-layer="1856" to-port="2" />
		<edge from-layer="1856" from-port="3" to-layer="1858" to-port="0" />
		<edge from-layer="1857" from-port="0" to-layer="1858" to-port="1" />
		<edge from-layer="1858" from-port="2" to-layer="1859" to-port="0" />
		<edge from-layer="1859" from-port="2" to-layer="1860" to-port="0" />
		<edge from-layer="1860" from-port="2" to-layer="1861" to-port="1" />
		<edge from-layer="1861" from-port="2" to-layer="1863" to-port="0" />
		<edge from-layer="1862" from-port="0" to-layer="1863" to-port="1" />
		<edge from-layer="1863" from-port="2" to-layer="1864" to-port="0" />
		<edge from-layer="1864" from-port="1" to-layer="1866" to-port="0" />
		<edge from-layer="1865" from-port="0" to-layer="1866" to-port="1" />
		<edge from-layer="1866" from-port="2" to-layer="1868" to-port="0" />
		<edge from-layer="1867" from-port="0" to-layer="1868" to-port="1" />
		<edge from-layer="1868" from-port="2" to-layer="1896" to-port="0" />
		<edge from-layer="1868" from-port="2" to-layer="1890" to-port="0" />
		<edge from-layer="1869" from-port="2" to-layer="1875" to-port="0" />
		<edge from-layer="1870" from-port="0" to-layer="1873" to-port="0" />
		<edge from-layer="1871" from-port="1" to-layer="1873" to-port="1" />
		<edge from-layer="1872" from-port="0" to-layer="1873" to-port="2" />
		<edge from-layer="1873" from-port="3" to-layer="1874" to-port="1" />
		<edge from-layer="1874" from-port="2" to-layer="1875" to-port="1" />
		<edge from-layer="1875" from-port="2" to-layer="1877" to-port="0" />
		<edge from-layer="1876" from-port="0" to-layer="1877" to-port="1" />
		<edge from-layer="1877" from-port="2" to-layer="1879" to-port="0" />
		<edge from-layer="1878" from-port="0" to-layer="1879" to-port="1" />
		<edge from-layer="1879" from-port="2" to-layer="1881" to-port="0" />
		<edge from-layer="1880" from-port="0" to-layer="1881" to-port="1" />
		<edge from-layer="1881" from-port="2" to-layer="1882" to-port="0" />
		<edge from-layer="1882" from-port="1" to-layer="1884" to-port="0" />
		<edge from-layer="1883" from-port="0" to-layer="1884" to-port="1" />
		<edge from-layer="1884" from-port="2" to-layer="1889" to-port="0" />
		<edge from-layer="1884" from-port="2" to-layer="1895" to-port="0" />
		<edge from-layer="1885" from-port="0" to-layer="1889" to-port="1" />
		<edge from-layer="1886" from-port="0" to-layer="1889" to-port="2" />
		<edge from-layer="1887" from-port="0" to-layer="1889" to-port="3" />
		<edge from-layer="1888" from-port="0" to-layer="1889" to-port="4" />
		<edge from-layer="1889" from-port="5" to-layer="1890" to-port="1" />
		<edge from-layer="1890" from-port="2" to-layer="1897" to-port="0" />
		<edge from-layer="1891" from-port="0" to-layer="1895" to-port="1" />
		<edge from-layer="1892" from-port="0" to-layer="1895" to-port="2" />
		<edge from-layer="1893" from-port="0" to-layer="1895" to-port="3" />
		<edge from-layer="1894" from-port="0" to-layer="1895" to-port="4" />
		<edge from-layer="1895" from-port="5" to-layer="1896" to-port="1" />
		<edge from-layer="1896" from-port="2" to-layer="1897" to-port="1" />
		<edge from-layer="1897" from-port="2" to-layer="1898" to-port="2" />
		<edge from-layer="1898" from-port="3" to-layer="1899" to-port="0" />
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
